package roguemind.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** What a field is in a save that was written before it existed, as JSON. A field without this must be there. */
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.FIELD)
public @interface IfAbsent {
    String value();
}
