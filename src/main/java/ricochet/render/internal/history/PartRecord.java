package ricochet.render.internal.history;

import java.util.List;

/** The fields of an actor, a component or an event at one moment. No value can change. */
public record PartRecord(Class<?> type, List<String> names, List<Object> values) {}
