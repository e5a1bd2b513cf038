package roguemind.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import roguemind.game.Game;
import roguemind.maze.Grid;
import roguemind.maze.Maze;
import roguemind.world.Floor;

class ArchitectureTest {
    private static final List<String> PACKAGES = List.of(
            "core",
            "content",
            "maze",
            "generation",
            "memory",
            "creature",
            "game",
            "autoplay",
            "save",
            "render",
            "audio",
            "desktop",
            "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    private static String[] packages(int from, int to) {
        return PACKAGES.subList(from, to).stream()
                .map(name -> "roguemind." + name)
                .toArray(String[]::new);
    }

    @Test
    void eachPackageImportsOnlyThoseAboveIt() {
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
    void theRulesKnowNothingOfScreensFilesClocksOrLooseArithmetic() {
        String[] rules = packages(0, PACKAGES.indexOf("save"));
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
                .resideInAPackage("roguemind.render")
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
