import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Times a call to an overridden method. twin.rs says what it reads and writes. */
public class Seats {
    abstract static class Plane {
        int rows;

        abstract int seats();
    }

    static class Airliner extends Plane {
        @Override int seats() { return rows * 6; }
    }

    static class Regional extends Plane {
        @Override int seats() { return rows * 4 - 2; }
    }

    static class Private extends Plane {
        @Override int seats() { return rows + 1; }
    }

    static class Cargo extends Plane {
        @Override int seats() { return rows / 8; }
    }

    // Volatile, so that the JIT cannot reuse one pass's answer for the next.
    private static volatile Plane[] fleet;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<String> lines = new ArrayList<>();
        for (String line = input.nextLine(); !line.isEmpty(); line = input.nextLine()) {
            lines.add(line);
        }
        fleet = lines.stream().map(Seats::readPlane).toArray(Plane[]::new);
        // Collecting the garbage packs the planes together, as they are in Rust and C++.
        System.gc();

        while (input.hasNextLine()) {
            long passes = Long.parseLong(input.nextLine());
            long total = 0;
            long start = System.nanoTime();
            for (long pass = 0; pass < passes; pass++) {
                total += sum();
            }
            long time = System.nanoTime() - start;
            System.out.println(time + " " + total);
        }
    }

    private static Plane readPlane(String line) {
        String[] fields = line.split(" ");
        Plane plane = switch (fields[0]) {
            case "0" -> new Airliner();
            case "1" -> new Regional();
            case "2" -> new Private();
            default -> new Cargo();
        };
        plane.rows = Integer.parseInt(fields[1]);
        return plane;
    }

    private static long sum() {
        long total = 0;
        for (Plane plane : fleet) {
            total += plane.seats();
        }
        return total;
    }
}
