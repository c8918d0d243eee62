package io.nadirlab.openapi;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A box in degrees. One that crosses the antimeridian has west > east.")
public record Box(
        @NotNull @DecimalMin("-90") @DecimalMax("90") Double south,
        @NotNull @DecimalMin("-180") @DecimalMax("180") Double west,
        @NotNull @DecimalMin("-90") @DecimalMax("90") Double north,
        @NotNull @DecimalMin("-180") @DecimalMax("180") Double east) {}
