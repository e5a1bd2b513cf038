package roguemind.desktop;

import java.lang.reflect.Method;
import java.util.Optional;

/**
 * The commands that {@code jcmd} sends, given from within. They only ever save memory, so on a JVM that has none nothing
 * happens. The public way to them starts an MBean server, which takes 9 MB and 90 ms, so the jar's manifest opens this one.
 */
final class HotSpot {
    private static final String PACKAGE = "com.sun.management.internal.";

    private HotSpot() {}

    /** Returns what the JVM answered, or nothing if it does not take this command. */
    static Optional<String> ask(String command) {
        try {
            // This loads the native library.
            Class.forName(PACKAGE + "PlatformMBeanProviderImpl");
            Class<?> commands = Class.forName(PACKAGE + "DiagnosticCommandImpl");
            Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            return Optional.ofNullable((String) execute.invoke(instance.invoke(null), command));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            return Optional.empty();
        }
    }
}
