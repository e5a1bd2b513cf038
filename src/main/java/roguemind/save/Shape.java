package roguemind.save;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roguemind.core.BadInput;

/** The parts of a record, by which a save takes it apart and puts it together. */
final class Shape {
    private static final ClassValue<Shape> KNOWN = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    /** {@code quoted} is its name as a message gives it. */
    record Part(String name, String quoted, Type type, Field field) {
        Object of(Object record) {
            try {
                return field.get(record);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    final List<Part> parts = new ArrayList<>();
    private final Constructor<?> constructor;

    private Shape(Class<?> record) {
        // In the copy for Java 8, a record with no parts has null.
        RecordComponent[] components = Objects.requireNonNullElse(record.getRecordComponents(), new RecordComponent[0]);
        Class<?>[] types = new Class<?>[components.length];
        try {
            for (RecordComponent component : components) {
                String name = component.getName();
                Field field = record.getDeclaredField(name);
                field.setAccessible(true);
                types[parts.size()] = field.getType();
                parts.add(new Part(name, "'" + name + "'", field.getGenericType(), field));
            }
            constructor = record.getDeclaredConstructor(types);
            constructor.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static Shape of(Class<?> record) {
        return KNOWN.get(record);
    }

    /** -1 if it has no such part. */
    int indexOf(String name) {
        int index = parts.size() - 1;
        while (index >= 0 && !parts.get(index).name().equals(name)) {
            index--;
        }
        return index;
    }

    /** Refuses to make a record with a part missing. */
    Object make(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null) {
                throw new BadInput(parts.get(i).quoted() + " is missing");
            }
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
