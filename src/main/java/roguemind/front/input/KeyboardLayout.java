package roguemind.front.input;

import roguemind.save.settings.InputKey;

/** What each of the keys that type gives, alone and with Shift. A key's place is its index, counted along the four rows. */
public record KeyboardLayout(String plain, String shifted) {
    /** The default keys are named as they are on this one. */
    public static final KeyboardLayout QWERTY = new KeyboardLayout(
            "`1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./\\", "~!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?|");

    /** Marks a dead key. */
    private static final char NOTHING = ' ';

    public boolean has(InputKey key) {
        return placeOf(key, plain) >= 0;
    }

    private static int placeOf(InputKey key, String typed) {
        for (int place = 0; place < typed.length(); place++) {
            if (typed.charAt(place) != NOTHING
                    && InputKey.typing(typed.charAt(place)).equals(key)) {
                return place;
            }
        }
        return -1;
    }

    /** The key that is here where another layout has some key. One that is the same on all, such as Space, is itself. */
    public InputKey inPlaceOf(InputKey key, KeyboardLayout other) {
        return at(placeOf(key, other.plain), key);
    }

    /** The key that gives a character, with or without Shift. */
    public InputKey typing(char character) {
        InputKey key = InputKey.typing(character);
        return has(key) ? key : at(placeOf(key, shifted), key);
    }

    /** This layout, once the key in the place of one on QWERTY has been seen to type a character. Any other that had it gets the old one. */
    public KeyboardLayout learning(InputKey onQwerty, char typed) {
        int place = placeOf(onQwerty, QWERTY.plain);
        if (place < 0) {
            return this;
        }
        char[] keys = plain.replace(typed, plain.charAt(place)).toCharArray();
        keys[place] = typed;
        return new KeyboardLayout(new String(keys), shifted);
    }

    private InputKey at(int place, InputKey otherwise) {
        return place < 0 || plain.charAt(place) == NOTHING ? otherwise : InputKey.typing(plain.charAt(place));
    }
}
