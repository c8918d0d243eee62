package io.nadirlab.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "An error, as RFC 9457 describes it.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,

        @Schema(description = "What is wrong and what to do")
        String detail,

        @Schema(description = "On a 400: messages by field path, such as points[2].lat") @Nullable
        Map<String, List<String>> errors) {
    public static final String MEDIA_TYPE = "application/problem+json";
}
