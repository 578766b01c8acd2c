package ricochet.internal.replay;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Replay;

/**
 * How a game begins: what its options, its launcher and any replay settle between them.
 *
 * @param hashesState whether the periodic hashes cover the state, and not only the events
 * @param file the replay's, if there is one
 * @param inputsOnly whether the replay plays without its checks
 */
public record Opening(
    Replay.Setup setup,
    boolean hashesState,
    @Nullable Path file,
    @Nullable Replay replay,
    boolean inputsOnly) {}
