package roguemind.front.page;

import roguemind.front.input.KeyPress;
import roguemind.save.settings.InputKey;
import roguemind.story.SharedRun;

/** One line of text that is being typed. It starts all selected, so that typing replaces it. */
public final class LineEditor {
    /** Well past any text that is accepted, so that too much is refused with a reason and not cut short. */
    private static final int MOST_CHARS = 2 * SharedRun.MOST_CHARS;

    private String text = "";
    private int caret;
    private boolean allSelected;

    public LineEditor(String text) {
        setText(text);
    }

    public String text() {
        return text;
    }

    int caret() {
        return caret;
    }

    boolean allSelected() {
        return allSelected;
    }

    public void setText(String other) {
        text = other;
        caret = text.length();
        allSelected = true;
    }

    public void insert(String typed) {
        replace(caret, caret, typed.replaceAll("\\p{Cntrl}+", " "));
    }

    /** Says whether the key is one that edits. */
    boolean edit(KeyPress press) {
        int left = caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
        int right = caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
        switch (press.name()) {
            case "Back space" -> replace(left, caret, "");
            case "Delete" -> replace(caret, right, "");
            case "Left" -> moveTo(left);
            case "Right" -> moveTo(right);
            case "Home" -> moveTo(0);
            case "End" -> moveTo(text.length());
            default -> {
                allSelected |= press.isShortcut("A");
                return press.key().equals(InputKey.SPACE);
            }
        }
        return true;
    }

    private void replace(int from, int to, String typed) {
        String before = (allSelected ? "" : text.substring(0, from)) + typed;
        String whole = before + (allSelected ? "" : text.substring(to));
        text = whole.substring(0, Math.min(MOST_CHARS, whole.length()));
        moveTo(Math.min(before.length(), text.length()));
    }

    private void moveTo(int place) {
        caret = place;
        allSelected = false;
    }
}
