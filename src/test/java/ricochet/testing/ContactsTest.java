package ricochet.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.OverlapEnd;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class ContactsTest {
  static class Thing extends Actor {}

  private final Thing ball = new Thing();
  private final Thing wall = new Thing();

  @Test
  void aContactReadsAsItWasGivenWithNoWorld() {
    Contact contact =
        Contacts.between(ball, wall)
            .normal(3, 0)
            .depth(2)
            .point(5, 6)
            .time(0.25)
            .tile(1, 2, '#')
            .contact();

    assertThat(contact.self()).isSameAs(ball.entity());
    assertThat(contact.other(Thing.class)).isSameAs(wall);
    assertThat(contact.normal()).isEqualTo(Vec2.of(1, 0));
    assertThat(contact.depth()).isEqualTo(2);
    assertThat(contact.point()).isEqualTo(Vec2.of(5, 6));
    assertThat(contact.time()).isEqualTo(0.25f);
    assertThat(contact.tile()).hasToString("'#' at column 1, row 2");
  }

  @Test
  void theOlderEntityIsSideAWhicheverIsSelf() {
    Game game = new Game();
    game.spawn(wall);
    game.spawn(ball);

    Hit hit = Contacts.between(ball, wall).normal(0, -1).hit();

    assertThat(hit.a()).isSameAs(wall.entity());
    assertThat(hit.manifold().normal()).isEqualTo(Vec2.of(0, -1));
    assertThat(hit.contactFor(ball.entity()).normal()).isEqualTo(Vec2.of(0, -1));
    assertThat(Contacts.between(wall, ball).normal(0, 1).hit().manifold().normal())
        .isEqualTo(Vec2.of(0, -1));
  }

  @Test
  void aStandInColliderDoesNotStayOnTheActor() {
    assertThat(Contacts.of(ball).contact().collider()).isNotNull();
    assertThat(ball.entity().has(ColliderComponent.class)).isFalse();
  }

  @Test
  void aSideUsesItsFirstColliderUnlessAnotherIsChosen() {
    ColliderComponent body = ball.attach(new ColliderComponent(Shape.circle(5)));
    ColliderComponent feet = ball.attach(new ColliderComponent(Shape.circle(1)));

    assertThat(Contacts.between(ball, wall).contact().collider()).isSameAs(body);
    assertThat(Contacts.between(wall, ball).collider(feet).contact().otherCollider())
        .isSameAs(feet);
    assertThatThrownBy(() -> Contacts.of(wall).collider(feet)).hasMessageContaining("on neither");
  }

  @Test
  void anEndCarriesItsReason() {
    assertThat(Contacts.between(ball, wall).endContact(OverlapEnd.Reason.DESTROYED).reason())
        .isEqualTo(OverlapEnd.Reason.DESTROYED);
  }

  @Test
  void whatNoPassCouldReportIsRefused() {
    assertThatThrownBy(() -> Contacts.between(ball, ball)).hasMessageContaining("with itself");
    assertThatThrownBy(() -> Contacts.of(ball).time(2)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> Contacts.of(ball).normal(0, 0).hit())
        .hasMessageContaining("direction");
  }
}
