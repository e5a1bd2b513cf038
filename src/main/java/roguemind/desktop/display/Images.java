package roguemind.desktop.display;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import roguemind.render.pixel.Picture;
import roguemind.save.files.Disk;

/** Between the renderer's pictures and AWT's images. None of this needs a display. */
public final class Images {
    private Images() {}

    /** An image with the very same pixels. */
    static BufferedImage over(Picture picture) {
        DirectColorModel colours = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        WritableRaster raster = Raster.createWritableRaster(
                colours.createCompatibleSampleModel(picture.width, picture.height),
                new DataBufferInt(picture.pixels, picture.pixels.length),
                null);
        return new BufferedImage(colours, raster, false, null);
    }

    public static BufferedImage copyOf(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
        return image;
    }

    public static void writePng(Picture picture, Path file) {
        writePng(copyOf(picture), file);
    }

    public static void writePng(BufferedImage image, Path file) {
        Disk.write(file, out -> {
            // By default ImageIO would buffer in a temporary file of its own.
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }
}
