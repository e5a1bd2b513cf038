package roguemind.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.audio.WavWriter;
import roguemind.cli.Main;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Mutates;
import roguemind.core.Size;
import roguemind.desktop.Desktop;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.memory.Forgetting;
import roguemind.rules.Building;
import roguemind.world.Floor;
import roguemind.world.World;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> PACKAGES =
            Stream.of("""
core.geometry core content.syntax content.words content maze generation memory creature world.state world
rules rules.creature rules.player rules.perception items scenes knots story game autoplay
save.files save.settings save save.replay packs
render.pixel render.text render.texture render.frame render.scene render.hud render.ending render audio
desktop.display desktop.sound desktop.input desktop.pad desktop.session desktop.menu desktop cli""".split("\\s+")).map(name -> "roguemind." + name).toList();

    private static final String[] ONLOOKERS = {"..render..", "..audio..", "..story.."};
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    private static String[] packages(int from, int to) {
        return PACKAGES.subList(from, to).toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsPlaceAndUsesOnlyThoseBeforeItSoThereIsNoCycle() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(PACKAGES);
        for (int i = 0; i < PACKAGES.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(i, i + 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(i + 1, PACKAGES.size()))
                    .check(CLASSES);
        }
    }

    @Test
    void noFolderHoldsMoreThan25Files() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
                    .allSatisfy((folder, count) ->
                            assertThat(count).as("%s", folder).isLessThanOrEqualTo(25));
        }
    }

    @Test
    void whatPaintsSoundsOrTellsOnlyLooksAtTheWorld() {
        noClasses()
                .that()
                .resideInAnyPackage(ONLOOKERS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Game.class, World.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("..rules..", "..items..", "..scenes..", "..knots..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAnyPackage(ONLOOKERS)
                .or()
                .resideInAPackage("..autoplay..")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "changes the run", access -> access.getTarget().isAnnotatedWith(Mutates.class)))
                .check(CLASSES);
    }

    @Test
    void onlyTheBuildingChangesAFloor() {
        noClasses()
                .that()
                .resideInAnyPackage("..rules..", "..items..", "..scenes..", "..knots..")
                .and()
                .doNotBelongToAnyOf(Building.class)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "installs a layout", access -> access.getName().equals("install")))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Forgetting.class)
                .check(CLASSES);
    }

    @Test
    void contentIsPassedInFromMain() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Main.class)
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "finds the content for itself",
                        access -> access.getTargetOwner().isEquivalentTo(Content.class)
                                && access.getName().equals("standard")))
                .check(CLASSES);
    }

    /** {@code Desktop} refuses only when there can be no window, and the others read what no player edits. */
    @Test
    void onlyWhatIsToldInTheTerminalIsRefusedInEnglish() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..cli..", "..content..", "..save.replay..")
                .and()
                .doNotBelongToAnyOf(BadInput.class, Desktop.class, Size.class, WavWriter.class)
                .should()
                .callConstructor(BadInput.class, String.class)
                .orShould()
                .callMethod(BadInput.class, "unless", boolean.class, String.class)
                .check(CLASSES);
    }

    @Test
    void theRulesKnowNothingOfScreensFilesClocksOrLooseArithmetic() {
        String[] rules = packages(0, PACKAGES.indexOf("roguemind.save.files"));
        noClasses()
                .that()
                .resideInAnyPackage(rules)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..", "java.nio.file..", "java.time..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAnyPackage(rules)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Math.class, "sin", double.class)
                .orShould()
                .callMethod(Math.class, "cos", double.class)
                .orShould()
                .callMethod(Math.class, "exp", double.class)
                .orShould()
                .callMethod(Math.class, "pow", double.class, double.class)
                .orShould()
                .callMethod(Math.class, "atan2", double.class, double.class)
                .check(CLASSES);
    }

    @Test
    void theRendererHasNoAwtAndTheMinimapCannotSeeTheMaze() {
        noClasses()
                .that()
                .resideInAPackage("..render..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..")
                .check(CLASSES);
        noClasses()
                .that()
                .haveSimpleName("Minimap")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Game.class, Maze.class, Grid.class, Floor.class)
                .check(CLASSES);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.net..", "javax.net..")
                .check(CLASSES);
    }

    @Test
    void nothingSteersTheJvm() {
        noClasses()
                .should()
                .callMethod(System.class, "gc")
                .orShould()
                .callMethod(Runtime.class, "gc")
                .orShould()
                .callMethod(Class.class, "forName", String.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("sun..", "jdk.internal..", "..internal..", "javax.management..")
                .check(CLASSES);
    }

    /** On Windows, SecureRandom starts by going through the network adapters. */
    @Test
    void nothingWakesSecureRandom() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "makes a random name",
                        call -> call.getName().startsWith("createTemp")
                                || call.getName().equals("randomUUID")))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("java.security..")
                .check(CLASSES);
    }
}
