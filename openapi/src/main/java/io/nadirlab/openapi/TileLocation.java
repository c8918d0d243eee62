package io.nadirlab.openapi;

import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The tile at a position, with the inventory's fields.")
public record TileLocation(
        int z,
        int x,
        int y,
        @Schema(description = "A URL path") String url,
        Box bounds,
        boolean present,
        @Nullable UUID id,
        @Nullable String sha256,
        @Nullable Instant capturedAt,
        @Nullable Boolean capturedAtAssumed,
        @Nullable String source,
        @Nullable UUID flightId,
        @Nullable Double resolutionMPerPx,
        @Nullable String attribution) {}
