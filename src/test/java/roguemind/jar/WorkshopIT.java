package roguemind.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import roguemind.testing.PackFiles;

/** The workshop's window, from the packaged jar. */
class WorkshopIT extends OnADisplay {
    private static final String ROOM = """
            [material m]
            fill %s
            [decor d]
            wall m
            floor m
            ceiling m
            door m
            surface wood
            height 3 3
            ambient ffffff
            lamps 5 pendant
            [room r]
            decor d
            #####
            #...#
            #...#
            #...#
            #####""";

    private void awaitWalls(int shift) throws Exception {
        Jar.await(
                "the walls",
                () -> display.where(pixel ->
                                        ((pixel >> shift) & 0xFF) > 150 && (pixel & ~(0xFF << shift) & 0xE0E0E0) == 0)
                                .width
                        > 400);
    }

    @Test
    void itShowsAPackAndFollowsItsFiles() throws Exception {
        PackFiles.write(folder.resolve("mine"), ROOM.formatted("ff0000"));
        jar.start("workshop.log", Jar.command(Jar.THIS_JAVA, "", "workshop mine --home home"));
        awaitWalls(16);
        assertThat(display.send("search --onlyvisible --name ^Rogue.Mind.Workshop$"))
                .isNotEmpty();
        PackFiles.write(folder.resolve("mine"), ROOM.formatted("0000ff"));
        awaitWalls(0);
        assertThat(folder.resolve("workshop.log")).isEmptyFile();
    }

    @Test
    void withNoFontsItSaysSoInALineEvenWhenTheGameOpensIt() throws Exception {
        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        jar.environment.put("FONTCONFIG_FILE", folder.resolve("fonts.conf").toString());
        jar.environment.put("JDK_JAVA_OPTIONS", "-Duser.home=" + folder);
        display.launch("");
        display.awaitMenu();
        display.keys("Down Down Return Up Up Up Return Return");
        Jar.await(
                "the line",
                () -> Files.readString(folder.resolve("game.log"))
                        .contains("rogue-mind: the workshop needs a system font"));
    }
}
