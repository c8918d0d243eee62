package io.nadirlab.openapi;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "TileJSON 3.0.0")
public record TileJson(
        String tilejson,
        String name,
        List<String> tiles,

        @Schema(description = "HTML, as TileJSON defines it: special characters are escaped")
        String attribution,

        String scheme,
        int minzoom,
        int maxzoom,
        @Schema(description = "West, south, east, north") List<Double> bounds) {}
