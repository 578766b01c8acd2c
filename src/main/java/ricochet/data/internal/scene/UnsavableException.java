package ricochet.data.internal.scene;

import org.jspecify.annotations.Nullable;

/** A value that no scene can hold. It learns its field's name on the way up. */
final class UnsavableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String field;

  /** The type that no scene can hold, if that is the cause. */
  final @Nullable Class<?> type;

  /** Takes the cause and the fix, to follow "cannot be saved: ". */
  UnsavableException(String reason) {
    this(reason, null);
  }

  UnsavableException(String reason, @Nullable Class<?> type) {
    this(null, reason, type);
  }

  private UnsavableException(@Nullable String field, String reason, @Nullable Class<?> type) {
    super(reason);
    this.type = type;
    this.field = field;
  }

  /** Returns it with the name of the innermost field. */
  UnsavableException in(String name) {
    return field == null ? new UnsavableException(name, String.valueOf(getMessage()), type) : this;
  }

  String sentence() {
    return (field == null ? "It" : field) + " cannot be in a scene: " + getMessage();
  }
}
