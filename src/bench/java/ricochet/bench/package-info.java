/**
 * The benchmark: {@link ricochet.bench.Scene} lists the scenes with their contenders and targets,
 * and {@link ricochet.bench.Main} times them under JMH. See {@code docs/performance.md}.
 */
@NullMarked
package ricochet.bench;

import org.jspecify.annotations.NullMarked;
