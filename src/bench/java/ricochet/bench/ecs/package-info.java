/** The scenes of entities and components. */
@NullMarked
package ricochet.bench.ecs;

import org.jspecify.annotations.NullMarked;
