package roguemind.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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

    /** The other controls that have the same key as this one. */
    public List<Setting.Control> conflictsWith(Setting.Control control) {
        return Stream.of(Setting.Control.values())
                .filter(other -> other != control && get(other).equals(get(control)))
                .toList();
    }
}
