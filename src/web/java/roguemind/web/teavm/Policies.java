package roguemind.web.teavm;

import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import roguemind.core.Resources;

/** Tells TeaVM what it cannot see by following calls. */
public final class Policies {
    private Policies() {}

    /** A save takes records apart, and puts them together, by reflection. */
    public static final class Reflection extends SimpleReflectionPolicy {
        @Override
        protected void setup() {
            selectClasses(extending(Record.class)
                            .and(inPackage("roguemind", true))
                            .and(type -> !type.name().matches("roguemind\\.(front|web|render|autoplay|audio)\\..*")))
                    .reflectableFields(INSTANCE)
                    .reflectableMethods(named("<init>"));
        }
    }

    public static final class Texts implements ResourcesPolicy {
        @Override
        public String[] supplyResources(Collection<? extends String> classes) {
            Stream<String> content = Stream.concat(
                    Resources.text("content/index.txt")
                            .lines()
                            .filter(line -> line.endsWith(".txt") && !line.startsWith("//")),
                    Stream.of("index.txt", "font.txt", "words.txt", "languages/es.txt", "languages/ru.txt"));
            return Stream.concat(content.map(name -> "content/" + name), Stream.of("keys.txt", "version.txt"))
                    .map(name -> "roguemind/" + name)
                    .distinct()
                    .toArray(String[]::new);
        }
    }

    public static final class Classes implements SubstitutionPolicy {
        @Override
        public void contribute(SubstitutionSink sink) {
            sink.selectClasses(name -> name.startsWith("java.text.Normalizer") || name.equals("java.text.Bidi"))
                    .replacePackage("java.text", "roguemind.web.teavm");
        }
    }
}
