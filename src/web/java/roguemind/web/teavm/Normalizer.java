package roguemind.web.teavm;

import roguemind.web.Web;

/** Stands in for {@link java.text.Normalizer}. */
public final class Normalizer {
    public enum Form {
        NFC,
        NFD
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Web.host().normalize(text.toString(), form.name());
    }
}
