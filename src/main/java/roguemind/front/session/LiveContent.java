package roguemind.front.session;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import roguemind.content.Content;
import roguemind.content.words.Languages;
import roguemind.content.words.Words;
import roguemind.core.Lists;
import roguemind.core.Message;
import roguemind.packs.Packs;
import roguemind.save.settings.Setting;
import roguemind.save.settings.Settings;

/** The packs that are on, and the language that is spoken, as the settings have them now. Any thread may ask. */
public final class LiveContent {
    /** More would push the title menu off the screen. The page of packs has them all. */
    private static final int MOST_TOLD = 3;

    private final Packs packs;
    private @Nullable String forThisLaunch;
    private Settings settings;
    private volatile Content content;
    private volatile Languages languages;
    private volatile String language;

    public LiveContent(Packs packs, Settings settings, @Nullable String forThisLaunch) {
        this.packs = packs;
        this.settings = settings;
        content = packs.content(off(settings));
        languages = packs.languages(off(settings));
        this.forThisLaunch = forThisLaunch == null ? null : languages.require(forThisLaunch);
        language = chosen();
    }

    public static List<String> off(Settings settings) {
        return Lists.without(List.of(settings.get(Setting.Text.PACKS_OFF).split("/", -1)), String::isEmpty);
    }

    public void use(Settings now) {
        if (!off(now).equals(off(settings))) {
            content = packs.content(off(now));
            languages = packs.languages(off(now));
        }

        settings = now;
        language = chosen();
    }

    /** For a player who has chosen another. */
    public void dropLaunchLanguage() {
        forThisLaunch = null;
    }

    private String chosen() {
        return Optional.ofNullable(forThisLaunch)
                .flatMap(languages::find)
                .or(() -> languages.find(settings.get(Setting.Text.LANGUAGE)))
                .or(() -> languages.find(Locale.getDefault().toString()))
                .orElse(Words.ENGLISH);
    }

    /** A line for each pack, file and language that could not be used. */
    public List<Message> problems() {
        Stream<Message> leftOut = packs.refusals().stream()
                .map(refusal -> Message.of("notice.pack-left-out", refusal.name(), refusal.cause()));
        return Stream.concat(
                        Stream.concat(leftOut, packs.unread(off(settings)).stream())
                                .limit(MOST_TOLD),
                        unknownLanguage().stream())
                .toList();
    }

    /** The settings are not at fault if the language is in a pack that is off, or may be in one that was left out. */
    private Optional<Message> unknownLanguage() {
        String wanted = settings.get(Setting.Text.LANGUAGE);
        return wanted.equals(Setting.Choice.AUTOMATIC)
                        || packs.languages(List.of()).find(wanted).isPresent()
                        || !packs.refusals().isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "error.settings",
                        Message.of("error.no-such-language", wanted, String.join(", ", languages.codes()))));
    }

    public Packs packs() {
        return packs;
    }

    /** For a new run. */
    public Content content() {
        return content;
    }

    public Languages languages() {
        return languages;
    }

    public String language() {
        return language;
    }

    public Words words() {
        return languages.words(language);
    }
}
