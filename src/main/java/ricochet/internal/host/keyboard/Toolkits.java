package ricochet.internal.host.keyboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ricochet.internal.util.Jogl.call;

import java.awt.Component;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.KeyEvent;
import ricochet.input.Keys;
import ricochet.input.internal.KeyCodes;
import ricochet.input.internal.Keystroke;
import ricochet.input.internal.Layout;
import ricochet.internal.util.Jogl;

/** Asks AWT (JAVA2D) and NEWT (P2D) for what Processing does not pass on. */
final class Toolkits {
  static final String NEWT = "com.jogamp.newt.";
  private static final Pattern X11_KEY_CODE = Pattern.compile("rawCode=(\\d+)");
  private static final Pattern WINDOWS_SCAN_CODE = Pattern.compile("scancode=(\\d+)");
  private static final int X11_CODES_START = 8;

  /** What only an AZERTY keyboard types without Shift. */
  private static final String ONLY_AZERTY = "&(_";

  private @Nullable Layout layout;

  Keystroke read(KeyEvent event, boolean openGl) {
    Object source = event.getNative();
    if (source instanceof java.awt.event.KeyEvent awt) {
      return Keystroke.ofAwt(
          awt.getKeyCode(), awt.getExtendedKeyCode(), awt.getKeyLocation(), scanCode(awt));
    }
    if (source != null && isNewt(source)) {
      int code = (Short) call(source, "getKeyCode");
      return PApplet.platform == PConstants.LINUX
          ? Keystroke.ofNewtOnX11(code, event.getKey(), layout(code))
          : Keystroke.ofNewt(code, (Short) call(source, "getKeySymbol"), event.getKey());
    }
    Keys key = KeyCodes.key(event.getKeyCode(), event.getKey(), openGl);
    return new Keystroke(key == null ? 0 : KeyCodes.code(key, /* openGl= */ false), key, key);
  }

  /** The player may change the layout while away from the window. */
  void forgetLayout() {
    layout = null;
  }

  static boolean isNewt(Object object) {
    return object.getClass().getName().startsWith(NEWT);
  }

  /** Has the toolkit's thread run {@code lost} as a window loses focus. Returns what ends that. */
  static Runnable onFocusLost(@Nullable Object window, Runnable lost) {
    if (window instanceof Component canvas) {
      FocusListener listener =
          new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
              lost.run();
            }
          };
      canvas.addFocusListener(listener);
      return () -> canvas.removeFocusListener(listener);
    }
    if (window == null || !isNewt(window)) {
      return () -> {};
    }
    Object listener =
        Jogl.callback(
            NEWT + "event.WindowListener",
            (method, event) -> {
              if (method.equals("windowLostFocus")) {
                lost.run();
              }
            });
    call(window, "addWindowListener", listener);
    return () -> call(window, "removeWindowListener", listener);
  }

  /** AWT has no getter for it, but prints it; on macOS it has none at all. */
  private static int scanCode(java.awt.event.KeyEvent event) {
    boolean x11 = PApplet.platform == PConstants.LINUX;
    Matcher found = (x11 ? X11_KEY_CODE : WINDOWS_SCAN_CODE).matcher(event.paramString());
    return found.find() ? Integer.parseInt(found.group(1)) - (x11 ? X11_CODES_START : 0) : 0;
  }

  private Layout layout(int code) {
    Layout known = layout == null ? askX11() : layout;
    // Under Wayland, X11 claims to be American whatever the keys type.
    layout = known == Layout.US && ONLY_AZERTY.indexOf(code) >= 0 ? Layout.FRENCH : known;
    return layout;
  }

  /** NEWT on X11 tells no position, and a French 4 types what an American Quote does. */
  private static Layout askX11() {
    String answer;
    try {
      Process query = new ProcessBuilder("setxkbmap", "-query").redirectErrorStream(true).start();
      answer = new String(query.getInputStream().readAllBytes(), UTF_8);
    } catch (IOException notInstalled) {
      return Layout.US;
    }
    if (answer.matches("(?s).*variant: +(us|bepo|dvorak|ergol|afnor).*")) {
      return Layout.US;
    }
    return answer.matches("(?s).*layout: +fr\\b.*")
        ? Layout.FRENCH
        : answer.matches("(?s).*layout: +be\\b.*") ? Layout.BELGIAN : Layout.US;
  }
}
