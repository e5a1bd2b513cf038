package roguemind.save;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.core.IfAbsent;
import roguemind.core.SavedAs;
import roguemind.core.geometry.FloorNumber;

/** The parts of a record, by which a save takes it apart and puts it together. */
final class RecordSchema {
    private static final Map<Class<?>, RecordSchema> KNOWN = new ConcurrentHashMap<>();

    /** {@code name} is as the file has it, and {@code ifAbsent} is JSON. */
    record Part(String name, Type type, @Nullable String ifAbsent, boolean floorNumber, Field field) {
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

    private RecordSchema(Class<?> record) {
        String[] names = componentNames(record);
        Class<?>[] types = new Class<?>[names.length];
        try {
            for (String name : names) {
                Field field = record.getDeclaredField(name);
                field.setAccessible(true);
                SavedAs savedAs = field.getAnnotation(SavedAs.class);
                IfAbsent ifAbsent = field.getAnnotation(IfAbsent.class);
                types[parts.size()] = field.getType();
                parts.add(new Part(
                        savedAs == null ? field.getName() : savedAs.value(),
                        field.getGenericType(),
                        ifAbsent == null ? null : ifAbsent.value(),
                        field.isAnnotationPresent(FloorNumber.class),
                        field));
            }
            constructor = record.getDeclaredConstructor(types);
            constructor.setAccessible(true);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static RecordSchema of(Class<?> record) {
        return KNOWN.computeIfAbsent(record, RecordSchema::new);
    }

    private static String[] componentNames(Class<?> record) {
        // In the copy for Java 8, a record with no parts has null.
        RecordComponent[] components = Objects.requireNonNullElse(record.getRecordComponents(), new RecordComponent[0]);
        return Stream.of(components).map(RecordComponent::getName).toArray(String[]::new);
    }

    Object make(Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
