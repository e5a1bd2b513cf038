package roguemind.save.settings;

import java.util.HashMap;
import java.util.Map;

/** What a player has chosen. Whatever they have not has its usual value. */
public final class Settings {
    public static final Settings USUAL = new Settings(Map.of());

    private final Map<Setting<?>, Object> chosen;

    private Settings(Map<Setting<?>, Object> chosen) {
        this.chosen = chosen;
    }

    public <T> T get(Setting<T> setting) {
        Object value = chosen.get(setting);
        return value == null ? setting.usual() : setting.type().cast(value);
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> changed = new HashMap<>(chosen);
        changed.put(setting, value);
        return new Settings(changed);
    }

    /** With all that the other has chosen on top. */
    public Settings and(Settings other) {
        Map<Setting<?>, Object> both = new HashMap<>(chosen);
        both.putAll(other.chosen);
        return new Settings(both);
    }
}
