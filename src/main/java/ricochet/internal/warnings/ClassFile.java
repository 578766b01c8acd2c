package ricochet.internal.warnings;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a compiled class names, from its constant pool (section 4.4 of the JVM specification).
 * Reflection shows what a class declares, but not what it calls or reads.
 */
public record ClassFile(List<String> classes, List<Member> members, List<String> strings) {
  /** A method that is called, or a field that is used, on a class with this binary name. */
  public record Member(String owner, String name, String descriptor, boolean isField) {}

  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;

  /** Returns null if the class has no file that can be read, as a generated one has not. */
  static @Nullable ClassFile of(Class<?> type) {
    String file = "/" + type.getName().replace('.', '/') + ".class";
    try (InputStream bytes = type.getResourceAsStream(file)) {
      return bytes == null ? null : read(bytes.readAllBytes());
    } catch (IOException unreadable) {
      return null;
    }
  }

  boolean calls(String... names) {
    return members.stream().anyMatch(used -> !used.isField && List.of(names).contains(used.name));
  }

  public static ClassFile read(byte[] file) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
    in.skipNBytes(8); // the magic number and the version
    int count = in.readUnsignedShort();
    int[] tags = new int[count];
    int[] first = new int[count];
    int[] second = new int[count];
    String[] texts = new String[count];
    for (int i = 1; i < count; i++) {
      tags[i] = in.readUnsignedByte();
      switch (tags[i]) {
        case UTF8 -> texts[i] = in.readUTF();
        case CLASS, STRING, 16, 19, 20 -> first[i] = in.readUnsignedShort();
        case 3, 4, FIELD, METHOD, INTERFACE_METHOD, 12, 17, 18 -> {
          first[i] = in.readUnsignedShort();
          second[i] = in.readUnsignedShort();
        }
        case 15 -> in.skipNBytes(3);
        case LONG, DOUBLE -> {
          in.skipNBytes(8);
          i++; // It takes two entries.
        }
        default -> throw new IOException("A constant has the unknown tag " + tags[i] + ".");
      }
    }
    List<String> classes = new ArrayList<>();
    List<String> strings = new ArrayList<>();
    List<Member> members = new ArrayList<>();
    for (int i = 1; i < count; i++) {
      if (tags[i] == CLASS) {
        classes.add(texts[first[i]].replace('/', '.'));
      } else if (tags[i] == STRING) {
        strings.add(texts[first[i]]);
      } else if (tags[i] >= FIELD && tags[i] <= INTERFACE_METHOD) {
        String owner = texts[first[first[i]]].replace('/', '.');
        members.add(
            new Member(owner, texts[first[second[i]]], texts[second[second[i]]], tags[i] == FIELD));
      }
    }
    return new ClassFile(classes, members, strings);
  }
}
