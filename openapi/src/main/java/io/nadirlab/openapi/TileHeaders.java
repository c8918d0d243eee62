package io.nadirlab.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** The headers that come with a tile's bytes. */
public final class TileHeaders {
    /** Percent-encoded UTF-8: see {@link #encodeAttribution}. */
    public static final String ATTRIBUTION = "X-Attribution";

    public static final String SOURCE = "X-Tile-Source";
    public static final String CAPTURED_AT = "X-Captured-At";

    private TileHeaders() {}

    /** A space is {@code %20} and a plus {@code %2B}, so that URL decoders and form decoders agree. */
    public static String encodeAttribution(String attribution) {
        return URLEncoder.encode(attribution, UTF_8).replace("+", "%20");
    }
}
