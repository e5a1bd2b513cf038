package roguemind.packs;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import roguemind.content.material.Bitmap;
import roguemind.core.BadInput;
import roguemind.core.Message;
import roguemind.core.Numbers;

/** Reads a pack's PNG, once its header has shown that it is within the limits, and brings it to the size and the colours of a texture. */
final class PackPictures {
    static final int MOST_BYTES = 8 << 20;
    private static final int LONGEST_SIDE = 2048;
    /** A wall has 256, and needs some for its far copies. */
    private static final int MOST_COLOURS = 200;

    private PackPictures() {}

    static Bitmap read(byte[] file) {
        ImageReader png = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            // Its text chunks are skipped, since they could unpack to any size.
            png.setInput(in, true, true);
            BadInput.unless(
                    Math.max(png.getWidth(0), png.getHeight(0)) <= LONGEST_SIDE,
                    Message.of("error.picture-size", LONGEST_SIDE));
            return new Bitmap(withFewColours(scaled(png.read(0))));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadInput(Message.of("error.not-png"), e);
        } finally {
            png.dispose();
        }
    }

    /** A large picture is averaged down, and a small one keeps its hard edges. */
    private static int[] scaled(BufferedImage image) {
        int height = Numbers.clamp(
                Math.round(Bitmap.WIDTH * (float) image.getHeight() / image.getWidth()), 1, Bitmap.TALLEST);
        int[] pixels = new int[Bitmap.WIDTH * height];
        int across = Math.max(1, image.getWidth() / Bitmap.WIDTH);
        int down = Math.max(1, image.getHeight() / height);
        for (int at = 0; at < pixels.length; at++) {
            int[] patch = image.getRGB(
                    at % Bitmap.WIDTH * image.getWidth() / Bitmap.WIDTH,
                    at / Bitmap.WIDTH * image.getHeight() / height,
                    across,
                    down,
                    null,
                    0,
                    across);
            for (int shift = 0; shift < 32; shift += 8) {
                int sum = 0;
                for (int colour : patch) {
                    sum += (colour >>> shift) & 0xFF;
                }
                pixels[at] |= (sum / patch.length) << shift;
            }
        }
        return pixels;
    }

    private static int[] withFewColours(int[] pixels) {
        int[] rounded = pixels;
        for (int step = 4;
                IntStream.of(rounded)
                                .map(colour -> colour & 0xFFFFFF)
                                .distinct()
                                .count()
                        > MOST_COLOURS;
                step += 4) {
            int by = step;
            rounded = IntStream.of(pixels)
                    .map(colour -> (colour & 0xFF000000)
                            | (round(colour >> 16, by) << 16)
                            | (round(colour >> 8, by) << 8)
                            | round(colour, by))
                    .toArray();
        }
        return rounded;
    }

    private static int round(int channel, int step) {
        return Math.min(255, ((channel & 0xFF) + step / 2) / step * step);
    }
}
