public class Spinner extends Player {
    public Spinner(int id) {
        super(id);
    }

    @Override
    protected Action choose() {
        return Action.SPIN_THEN_FIRE;
    }
}
