import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Serves the browser build to Chromium with timer.js in its page, and waits for what that reports. */
final class WebSite {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "wasm", "application/wasm");

    private final CompletableFuture<String> report = new CompletableFuture<>();

    private WebSite() {}

    static String timeOn(Desk desk) throws Exception {
        WebSite site = new WebSite();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", site::answer);
        server.start();
        Process browser =
                desk.start("chromium --no-sandbox --test-type --disable-gpu --disable-dev-shm-usage --no-proxy-server"
                        + " --disable-background-networking --no-first-run --autoplay-policy=no-user-gesture-required"
                        + " --user-data-dir=profile --window-size=1280,720"
                        + " --app=http://127.0.0.1:" + server.getAddress().getPort() + "/index.html");
        try {
            return site.report.get(5, TimeUnit.MINUTES);
        } finally {
            Desk.stop(browser);
            server.stop(0);
        }
    }

    private void answer(HttpExchange request) throws IOException {
        String name = request.getRequestURI().getPath().substring(1);
        byte[] body = switch (name) {
            case "report" -> {
                report.complete(new String(request.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                yield new byte[0];
            }
            case "index.html" ->
                Files.readString(Path.of("web", name))
                        .replace("</head>", "<script src=timer.js></script></head>")
                        .getBytes(StandardCharsets.UTF_8);
            default -> Files.readAllBytes(Path.of("web", name));
        };
        request.getResponseHeaders()
                .add("Content-Type", TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "text/plain"));
        request.sendResponseHeaders(200, body.length);
        request.getResponseBody().write(body);
        request.close();
    }
}
