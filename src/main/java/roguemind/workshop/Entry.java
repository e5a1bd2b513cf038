package roguemind.workshop;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import roguemind.content.syntax.ContentSection;

/** An entry in the list: one of the pack's, or one of the game's own. */
record Entry(ContentSection section, boolean inPack) {
    String kind() {
        return section.kind();
    }

    String id() {
        return section.id();
    }

    /** Whether both stand for one thing, though its text may have changed. */
    boolean sameAs(@Nullable Entry other) {
        return other != null && inPack == other.inPack && kind().equals(other.kind()) && id().equals(other.id());
    }

    /** Its lines in the text of its file, comments and all. */
    String textIn(String file) {
        List<String> lines =
                file.lines().skip(section.heading().number() - 1).collect(Collectors.toCollection(ArrayList::new));
        int end = Math.min(1, lines.size());
        for (int at = 1; at < lines.size() && !lines.get(at).strip().startsWith("["); at++) {
            end = lines.get(at).isBlank() || lines.get(at).strip().startsWith("//") ? end : at + 1;
        }
        return String.join("\n", lines.subList(0, end)) + "\n";
    }

    @Override
    public String toString() {
        return id();
    }
}
