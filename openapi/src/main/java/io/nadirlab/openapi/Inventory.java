package io.nadirlab.openapi;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "One result per tile, in request order.")
public record Inventory(List<TileInfo> results) {}
