package roguemind.render.text;

/** What is printed on the key that does something, for a text that says {@code {action}}. */
public record KeyLabel(String action, String key) {}
