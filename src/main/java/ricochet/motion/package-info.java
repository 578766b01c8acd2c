/**
 * Opt-in answers to collisions. The collision pass only reports; {@link ricochet.motion.Respond}
 * pushes out, bounces, stops and slides, and {@link ricochet.motion.CharacterMover} walks.
 */
@NullMarked
package ricochet.motion;

import org.jspecify.annotations.NullMarked;
