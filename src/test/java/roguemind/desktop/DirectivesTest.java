package roguemind.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DirectivesTest {
    /** The JVM says nothing of a name that matches no method, so a renamed painter would silently lose the optimiser. */
    @Test
    void everyNameOfTheGamesOwnMatchesAMethod() throws IOException {
        List<String> methods = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("roguemind").stream()
                        .flatMap(type -> type.getCodeUnits().stream())
                        .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName())
                        .toList();
        List<String> names = Pattern.compile("(?<=\"-?)(roguemind/|\\*[A-Z])[^\"]*")
                .matcher(Files.readString(Path.of("src/main/resources/roguemind/desktop/directives.json")))
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(names)
                .contains("roguemind/render/Raycaster.cast", "*Painter.columns")
                .filteredOn(name -> methods.stream()
                        .noneMatch(Pattern.compile(Pattern.quote(name).replace("*", "\\E.*\\Q"))
                                .asMatchPredicate()))
                .isEmpty();
    }
}
