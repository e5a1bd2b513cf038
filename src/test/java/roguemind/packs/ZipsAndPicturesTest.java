package roguemind.packs;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roguemind.content.Content;
import roguemind.core.Lists;
import roguemind.render.texture.Textures;
import roguemind.render.texture.WallTexture;
import roguemind.save.files.HomeFolder;
import roguemind.testing.PackFiles;
import roguemind.testing.Plays;

class ZipsAndPicturesTest {
    private static final String PASTED = "[material mural]\nfill 0000ff\npicture art/My Wall.PNG\n";

    @TempDir
    Path temp;

    private static byte[] png(int width, int height, int colour) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, height - 1, colour);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    private static byte[] text(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private Path zip(Map<String, byte[]> files) throws IOException {
        Path zip = Files.createDirectories(temp.resolve("packs")).resolve("mine.ZIP");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return zip;
    }

    private static List<String> mistakes(Path pack) {
        return Lists.map(PackDraft.read(Plays.CONTENT, pack).allMistakes(), Plays::say);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "mine/", "mine\\"})
    void aZipInThePacksFolderIsAPackAndItsPictureIsPaintedOverItsOtherCoats(String folder) throws IOException {
        zip(Map.of(
                folder + "a.txt",
                text(PASTED),
                folder + "art/my wall.png",
                png(2, 2, 0xFFFF0000),
                "__MACOSX/._a.txt",
                text("x")));
        Packs packs = new Packs(Plays.CONTENT, Packs.foldersIn(new HomeFolder(temp)));
        assertThat(packs.refusals()).isEmpty();
        assertThat(packs.names()).containsExactly("mine");
        Content content = packs.content(List.of());
        WallTexture wall = new Textures(content).wall(content.materials().get("mural"), false);
        IntFunction<Integer> colour = at -> wall.palette[wall.copy(0, 0)[at] & 0xFF];
        assertThat(List.of(colour.apply(10), colour.apply(100), colour.apply(100 * WallTexture.HEIGHT + 10)))
                .containsExactly(0xFF0000, 0x0000FF, 0x0000FF);
    }

    @Test
    void aPictureThatIsTooLargeDamagedOrOutsideThePackIsNamedWithItsLine() throws IOException {
        assertThat(mistakes(zip(Map.of("a.txt", text(PASTED), "my wall.png", png(2049, 1, 0)))))
                .first()
                .asString()
                .contains("a.txt:3:", "at most 2048");
        assertThat(mistakes(zip(Map.of("a.txt", text(PASTED), "my wall.png", text("GIF89a")))))
                .first()
                .asString()
                .contains("a.txt:3:", "not a PNG");
        assertThat(mistakes(zip(Map.of("a.txt", text(PASTED), "my wall.png", new byte[PackPictures.MOST_BYTES + 1]))))
                .first()
                .asString()
                .contains("too large");
        Files.write(temp.resolve("secret.png"), png(2, 2, 0));
        assertThat(mistakes(PackFiles.write(temp.resolve("mine"), "[material m]\npicture ../secret.png")))
                .singleElement()
                .asString()
                .contains("a.txt:2:", "no PNG called");
    }

    @Test
    void aZipPastItsLimitsOrDamagedIsRefusedAndNothingIsUnpacked() throws IOException {
        assertThat(mistakes(zip(Map.of("a.txt", text("[note a]\ntext b\n" + " ".repeat(2 << 20))))))
                .singleElement()
                .asString()
                .contains("too large");
        assertThat(mistakes(zip(
                        IntStream.range(0, 1001).boxed().collect(Collectors.toMap(i -> i + ".txt", i -> text(""))))))
                .singleElement()
                .asString()
                .contains("more than 1000 files");
        assertThat(mistakes(zip(Map.of("../../out.txt", text("[note a]\ntext b")))))
                .hasSize(1);
        assertThat(mistakes(Files.writeString(temp.resolve("packs/mine.ZIP"), "PK")))
                .singleElement()
                .asString()
                .contains("not a zip");
        assertThat(temp.toFile().list()).containsExactly("packs");
    }

    @Test
    void aZipThatUnderstatesASizeIsNotReadPastIt() throws IOException {
        Path zip = zip(Map.of("a.txt", text("[note a]\ntext b\n" + " ".repeat(20 << 20))));
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(java.nio.ByteOrder.LITTLE_ENDIAN);
        // The end record says where the directory is, and that has the size 24 bytes in.
        Files.write(zip, bytes.putInt(bytes.getInt(bytes.limit() - 6) + 24, 16).array());
        assertThat(mistakes(zip)).singleElement().asString().contains("longer than it was said to be");
    }

    @Test
    void everyMistakeInAnEntryIsGivenAtOnce() {
        String decor =
                "[decor d]\nwall bords\nfloor boards\nceiling plaster\ndoor dor\nsurface wood\nheight 2 99\nambient grey\nlamps 5 pendant\nsmell damp\n";
        assertThat(mistakes(PackFiles.write(temp.resolve("mine"), decor)))
                .map(line -> line.split(":", -1)[1])
                .containsExactlyInAnyOrder("2", "5", "7", "8", "10");
    }
}
