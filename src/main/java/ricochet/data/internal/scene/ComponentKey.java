package ricochet.data.internal.scene;

/**
 * A component's name within its entity: {@code Collider} for the first, then {@code Collider#2}.
 *
 * @param ordinal counts the entity's components of that class, from 1
 */
record ComponentKey(String type, int ordinal) {
  static ComponentKey parse(String written) {
    int mark = written.lastIndexOf('#');
    String number = written.substring(mark + 1).strip();
    return mark >= 0 && number.matches("[1-9]\\d{0,3}")
        ? new ComponentKey(written.substring(0, mark), Integer.parseInt(number))
        : new ComponentKey(written, 1);
  }

  @Override
  public String toString() {
    return ordinal == 1 ? type : type + "#" + ordinal;
  }
}
