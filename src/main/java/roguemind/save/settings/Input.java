package roguemind.save.settings;

/** Something that is pressed. */
public sealed interface Input permits InputKey, PadButton {}
