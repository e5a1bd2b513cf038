package roguemind.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import roguemind.audio.WavWriter;
import roguemind.cli.Main;
import roguemind.conditions.Conditions;
import roguemind.content.Condition;
import roguemind.content.Content;
import roguemind.core.BadInput;
import roguemind.core.Mutates;
import roguemind.core.Size;
import roguemind.creature.Creature;
import roguemind.creature.Erasure;
import roguemind.desktop.Desktop;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.memory.Forgetting;
import roguemind.rules.Bodies;
import roguemind.rules.Building;
import roguemind.rules.CreatureArbiter;
import roguemind.rules.Doors;
import roguemind.rules.creature.Erasing;
import roguemind.world.Events;
import roguemind.world.FirstState;
import roguemind.world.Floor;
import roguemind.world.state.Capture;
import roguemind.world.state.Player;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> PACKAGES =
            Stream.of("""
core.geometry core content.syntax content.words content.material content maze generation.stages generation memory creature world.setup world.state world.stage world
rules rules.creature rules.player rules.perception items scenes knots conditions things story game autoplay
save.files save.settings save save.replay packs
render.pixel render.text render.texture render.light render.frame render.paper render.figure render.scene render.hud render.ending render.title render audio
front.platform front.view front.input front.session front.page front.menu front
            desktop.display desktop.sound desktop.input desktop.pad desktop workshop cli""".split("\\s+")).map(name -> "roguemind." + name).toList();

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
                .belongToAnyOf(Game.class, Events.class)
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

    /** Holds that none but some classes call what a predicate picks, and that the first of them does. */
    private static void onlyFrom(Predicate<JavaAccess<?>> picked, Class<?>... owners) {
        List<String> callers = CLASSES.stream()
                .flatMap(each -> each.getAccessesFromSelf().stream())
                .filter(picked)
                .map(access -> access.getOriginOwner().getName().replaceAll("\\$.*", ""))
                .distinct()
                .toList();
        assertThat(callers)
                .contains(owners[0].getName())
                .isSubsetOf(Stream.of(owners).map(Class::getName).toList());
    }

    private static Predicate<JavaAccess<?>> calls(Class<?> type, String... names) {
        return access ->
                access.getTargetOwner().isEquivalentTo(type) && List.of(names).contains(access.getName());
    }

    private static Predicate<JavaAccess<?>> mutates(Class<?> type) {
        return access -> access.getTargetOwner().isEquivalentTo(type)
                && access.getTarget().isAnnotatedWith(Mutates.class);
    }

    @Test
    void onlyItsOwnerMovesOrCapturesABody() {
        onlyFrom(calls(Player.class, "movedTo", "stepped", "withPitchAndSlowing"), Bodies.class);
        onlyFrom(calls(Player.class, "<init>"), Player.class, FirstState.class);
        onlyFrom(calls(Capture.class, "<init>"), Bodies.class, Capture.class);
        onlyFrom(
                mutates(Creature.class)
                        .and(calls(Creature.class, "setMood", "planAgain").negate()),
                Bodies.class);
    }

    @Test
    void theCreaturesMoodItsWhiteAndTheDoorsHaveOneOwnerEach() throws ClassNotFoundException {
        onlyFrom(calls(Creature.class, "setMood"), CreatureArbiter.class);
        onlyFrom(mutates(Erasure.class), Erasing.class, Erasure.class);
        // The building hangs doors, and the creature forces them. The workshop has a maze of its own.
        onlyFrom(
                mutates(Maze.class).and(calls(Maze.class, "install").negate()),
                Doors.class,
                Maze.class,
                Floor.class,
                Building.class,
                Creature.class,
                Class.forName("roguemind.workshop.Exhibit"));
    }

    @Test
    void noClassOfTheWorldHasMoreThanFiveSettersAndTwoHoldTheWholeOfIt() {
        assertThat(CLASSES.stream()
                        .filter(each -> PACKAGES.indexOf(each.getPackageName()) <= PACKAGES.indexOf("roguemind.game")))
                .allMatch(each -> each.getMethods().stream()
                                .filter(method -> method.getName().matches("set([A-Z].*)?"))
                                .count()
                        <= 5);
        assertThat(CLASSES.get("roguemind.game.World").getDirectDependenciesToSelf().stream()
                        .map(use -> use.getOriginClass().getSimpleName()))
                .containsOnly("Game", "Rulebook");
    }

    @Test
    void noRuleOrPainterKnowsAConditionByName() {
        onlyFrom(
                access -> access.getTargetOwner().isEquivalentTo(Condition.class)
                        && access.getName().matches("[A-Z_]+"),
                Conditions.class,
                Condition.class);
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
                .resideOutsideOfPackages("..cli..", "..workshop..", "..content..", "..save.replay..")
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
    void onlyTheDesktopHasAwtAndTheMinimapCannotSeeTheMaze() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..desktop..", "..workshop..", "..cli..")
                .and()
                .doNotHaveSimpleName("PackPictures")
                .and()
                .doNotBelongToAnyOf(WavWriter.class)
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

    /** In a browser StrictMath is the browser's own Math, a deque's iterator skips after a removal, and a stream's sum rounds otherwise. */
    @Test
    void nothingUsesWhatIsWrongInABrowser() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(StrictMath.class)
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "removes from the middle of a deque",
                        call -> call.getTargetOwner().isAssignableTo(Deque.class)
                                && List.of("iterator", "removeIf", "removeAll", "retainAll")
                                        .contains(call.getName())))
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "sums doubles with a correction",
                        call -> call.getTargetOwner().isAssignableTo(DoubleStream.class)
                                && List.of("sum", "average").contains(call.getName())))
                .check(CLASSES);
    }

    @Test
    void onlyTheWorkshopLoadsFlatLaf() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..workshop..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.formdev..")
                .check(CLASSES);
        onlyFrom(
                access -> access.getTargetOwner().getPackageName().equals("roguemind.workshop")
                        && !access.getOriginOwner().getPackageName().equals("roguemind.workshop"),
                CLASSES.get("roguemind.cli.WorkshopCommand").reflect());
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
