package roguemind.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import roguemind.desktop.display.Images;
import roguemind.render.pixel.Picture;
import roguemind.save.files.Disk;

/** A looping GIF, written a frame at a time. */
final class GifWriter {
    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    private boolean begun;

    private GifWriter() {}

    static void write(Path file, Consumer<GifWriter> frames) {
        Disk.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                GifWriter animation = new GifWriter();
                animation.writer.setOutput(stream);
                animation.writer.prepareWriteSequence(null);
                frames.accept(animation);
                animation.writer.endWriteSequence();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    void add(Picture picture, double seconds) {
        BufferedImage image = Images.copyOf(picture);
        IIOMetadataNode timing = node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        String.valueOf(Math.round(seconds * 100))));
        IIOMetadataNode forEver =
                node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
        forEver.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        // Without this node ImageIO throws the whole tree away, and says nothing.
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        "0",
                        "imageTopPosition",
                        "0",
                        "imageWidth",
                        String.valueOf(picture.width()),
                        "imageHeight",
                        String.valueOf(picture.height()),
                        "interlaceFlag",
                        "FALSE")));
        root.appendChild(timing);
        if (!begun) {
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forEver);
            begun = true;
        }
        try {
            IIOMetadata metadata =
                    writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
            // Setting the tree, not merging it, drops the stock palette, so the writer makes one from the picture.
            metadata.setFromTree(METADATA, root);
            writer.writeToSequence(new IIOImage(image, null, metadata), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }
}
