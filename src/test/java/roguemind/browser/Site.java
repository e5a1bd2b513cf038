package roguemind.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Serves the zip from a sub-folder on this machine, and a page of another origin that has it in a frame. */
final class Site implements AutoCloseable {
    static final Path ZIP = Path.of(System.getProperty("site", "target/rogue-mind-web.zip"));
    static final String FOLDER = "/jam/entry-7/";

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "wasm", "application/wasm");

    final List<String> asked = new CopyOnWriteArrayList<>();
    private final ZipFile zip = new ZipFile(ZIP.toFile());
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    Site() throws IOException {
        server.createContext("/", this::answer);
        server.start();
    }

    String game() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + FOLDER + "index.html";
    }

    String framing() {
        return "http://localhost:" + server.getAddress().getPort() + "/frame.html";
    }

    private void answer(HttpExchange request) throws IOException {
        String path = request.getRequestURI().getPath();
        asked.add(path);
        ZipEntry entry = path.startsWith(FOLDER) ? zip.getEntry(path.substring(FOLDER.length())) : null;
        byte[] body = entry != null
                ? zip.getInputStream(entry).readAllBytes()
                : "<link rel=icon href=data:,><iframe src='%s?v=1' width=960 height=540 allow='autoplay; fullscreen; gamepad'></iframe>"
                        .formatted(game())
                        .getBytes(StandardCharsets.UTF_8);
        request.getResponseHeaders()
                .add("Content-Type", TYPES.getOrDefault(path.replaceAll(".*\\.", ""), "text/plain"));
        request.sendResponseHeaders(entry != null || path.equals("/frame.html") ? 200 : 404, body.length);
        request.getResponseBody().write(body);
        request.close();
    }

    @Override
    public void close() throws IOException {
        server.stop(0);
        zip.close();
    }
}
