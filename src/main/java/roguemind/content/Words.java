package roguemind.content;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import roguemind.core.BadInput;

/** Every line that the game shows, by name. {@code {interact}} and the like stand for the key that does it. */
public record Words(Map<String, String> lines) {
    static Words read(Entry entry) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (Line line : entry.all()) {
            if (lines.put(line.name(), line.sentence()) != null) {
                throw line.mistake("'" + line.name() + "' is given twice");
            }
        }
        return new Words(Collections.unmodifiableMap(lines));
    }

    public String get(String name) {
        String line = lines.get(name);
        if (line == null) {
            throw new BadInput("there are no words called '" + name + "'");
        }
        return line;
    }

    public boolean has(String name) {
        return lines.containsKey(name);
    }
}
