package ricochet.render.internal;

import java.util.List;

/** One of a sprite's animations, as a scene saves it. */
public record AnimationClip(double framesPerSecond, List<Integer> frames) {}
