package ricochet.spatial.internal;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;

/**
 * What a saved game keeps of a camera.
 *
 * @param view its centre and rotation, and the zoom as scale
 * @param placed false while it stays centred on the screen, whatever size that has
 */
public record CameraState(
    Pose view, boolean placed, @Nullable Bounds limits, @Nullable Entity target, double lag) {}
