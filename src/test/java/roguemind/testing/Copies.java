package roguemind.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.stream.Stream;

/** Copies of records with one part changed, for setting up a state that would take minutes to play to. */
public final class Copies {
    private Copies() {}

    @SuppressWarnings("unchecked")
    public static <R extends Record> R with(R original, String name, Object value) {
        try {
            RecordComponent[] parts = original.getClass().getRecordComponents();
            assertThat(parts).extracting(RecordComponent::getName).contains(name);
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = parts[i].getName().equals(name)
                        ? value
                        : parts[i].getAccessor().invoke(original);
            }
            Constructor<?> whole = original.getClass()
                    .getDeclaredConstructor(
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
            return (R) whole.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
