package roguemind.content.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Note;
import roguemind.content.syntax.ContentLine;
import roguemind.content.syntax.ContentSection;
import roguemind.content.syntax.Mistakes;
import roguemind.render.text.Font;
import roguemind.testing.Plays;

class LanguagesTest {
    private static final Words ENGLISH = Plays.CONTENT.words();
    private static final Languages OWN = new Languages(ENGLISH, List.of());

    private static List<String> marks(String line) {
        return Pattern.compile("\\{[a-z0-9-]+}|\\|")
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"es", "ru"})
    void aLanguageHasEveryLineWithTheSameKeysAndDetailsInTheGamesOwnLetters(String code) {
        List<String> wanted = new ArrayList<>(ENGLISH.names());
        Plays.CONTENT.memories().all().forEach(memory -> wanted.add("remember." + memory.id()));
        for (Note note : Plays.CONTENT.notes().all()) {
            wanted.add("note." + note.id());
            if (!note.again().equals(note.first())) {
                wanted.add("again." + note.id());
            }
        }
        assertThat(OWN.sections(code).get(0).all()).map(ContentLine::name).containsExactlyInAnyOrderElementsOf(wanted);
        Words words = OWN.words(code);
        assertThat(ENGLISH.names())
                .allSatisfy(name -> assertThat(marks(words.get(name))).as(name).isEqualTo(marks(ENGLISH.get(name))));
        assertThat(words.names()).map(words::get).allMatch(Font::hasOwn);
    }

    @Test
    void aMissingLineIsThatOfTheWiderLanguageAndThenEnglish() {
        Languages languages = new Languages(
                ENGLISH,
                ContentSection.parse(
                        "a.txt", "[words es-mx]\nmenu.quit Órale\n[words nl]\nmenu.quit Stoppen", new Mistakes()));
        assertThat(Stream.of("menu.quit", "menu.back").map(languages.words("es-mx")::get))
                .containsExactly("Órale", "Volver");
        assertThat(Stream.of("menu.quit", "menu.back").map(languages.words("nl")::get))
                .containsExactly("Stoppen", "Back");
        assertThat(languages.codes())
                .map(languages::name)
                .containsExactly("English", "Español", "es-mx", "nl", "Русский");
        assertThat(Stream.of("ES", " es_MX.UTF-8", "es-AR", "ru_RU").map(languages::require))
                .containsExactly("es", "es-mx", "es", "ru");
        assertThat(Plays.refusal(() -> languages.require("xx"))).contains("no language 'xx'", "en, es");
    }
}
