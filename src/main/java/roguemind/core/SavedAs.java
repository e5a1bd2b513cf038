package roguemind.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The name that a save knows something by, where that is not its name in Java. It lets the Java be renamed freely. */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target({ElementType.TYPE, ElementType.FIELD})
public @interface SavedAs {
    String value();
}
