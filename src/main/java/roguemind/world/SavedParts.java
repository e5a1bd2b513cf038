package roguemind.world;

import java.util.Map;

/** The saved state of each rule, item and scene, and of the story, under its name. Each is a record. */
public interface SavedParts {
    SavedParts NONE = of(Map.of());

    /** What was saved under a name, or for a new run or an older save the fresh state. */
    <S> S get(String name, Class<S> type, S fresh);

    static SavedParts of(Map<String, Object> states) {
        return new SavedParts() {
            @Override
            public <S> S get(String name, Class<S> type, S fresh) {
                return type.cast(states.getOrDefault(name, fresh));
            }
        };
    }
}
