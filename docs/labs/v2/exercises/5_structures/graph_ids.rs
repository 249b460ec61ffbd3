// When objects point at each other, one owner can hold them all, and each link can be an id.
//
// In Python:
//
//     class Airport:
//         def __init__(self, city): self.city, self.routes = city, []
//         def destinations(self): return [other.city for other in self.routes]
//
//         def connect(self, other):
//             self.routes.append(other)
//             other.routes.append(self)
//
//         def close(self):
//             for other in self.routes:
//                 other.routes.remove(self)
//             self.routes.clear()
//
// In Java:
//
//     class Airport {
//         final String city;
//         final List<Airport> routes = new ArrayList<>();
//
//         Airport(String city) { this.city = city; }
//         List<String> destinations() { return routes.stream().map(a -> a.city).toList(); }
//         void connect(Airport other) { routes.add(other); other.routes.add(this); }
//
//         void close() {
//             for (Airport other : routes) other.routes.remove(this);
//             routes.clear();
//         }
//     }
//
// Write a `Network` that owns the airports. `Network::default()` is empty, and its methods are:
// - `add(&mut self, city: &str) -> AirportId`;
// - `connect(&mut self, a: AirportId, b: AirportId)`, for two different airports that are open;
// - `destinations(&self, id: AirportId) -> Vec<String>`;
// - `close(&mut self, id: AirportId)`.
//
// The tests check that:
// - a route goes both ways, and `destinations` lists the cities in the order of connection;
// - two airports in one city are still two airports;
// - a closed airport has no destinations and is in nobody's list, and the other ids still work;
// - the id of a closed airport never comes to mean a new one.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct AirportId(usize);

// TODO: Write `Airport` and `Network`. Their fields are your choice.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    // Three airports, each connected to the other two.
    fn triangle() -> (Network, AirportId, AirportId, AirportId) {
        let mut network = Network::default();
        let reus = network.add("Reus");
        let oslo = network.add("Oslo");
        let rome = network.add("Rome");
        network.connect(reus, rome);
        network.connect(reus, oslo);
        network.connect(oslo, rome);
        (network, reus, oslo, rome)
    }

    #[test]
    fn routes_go_both_ways_in_the_order_of_connection() {
        let (network, reus, oslo, rome) = triangle();
        assert_eq!(network.destinations(reus), ["Rome", "Oslo"]);
        assert_eq!(network.destinations(oslo), ["Reus", "Rome"]);
        assert_eq!(network.destinations(rome), ["Reus", "Oslo"]);
    }

    #[test]
    fn two_airports_in_one_city_stay_apart() {
        let mut network = Network::default();
        let north = network.add("Paris");
        let south = network.add("Paris");
        let lima = network.add("Lima");
        network.connect(south, lima);
        assert!(network.destinations(north).is_empty());
        network.close(north);
        assert_eq!(network.destinations(south), ["Lima"]);
        assert_eq!(network.destinations(lima), ["Paris"]);

        let east = network.add("Paris");
        network.connect(east, lima);
        assert_eq!(network.destinations(lima), ["Paris", "Paris"]);
        network.close(south);
        assert_eq!(network.destinations(lima), ["Paris"]);
    }

    #[test]
    fn closing_an_airport_leaves_the_other_ids_right() {
        let (mut network, reus, oslo, rome) = triangle();
        network.close(reus);
        assert!(network.destinations(reus).is_empty());
        assert_eq!(network.destinations(oslo), ["Rome"]);
        assert_eq!(network.destinations(rome), ["Oslo"]);

        let (mut network, reus, _, rome) = triangle();
        let cork = network.add("Cork");
        network.connect(reus, cork);
        network.close(rome);
        assert_eq!(network.destinations(reus), ["Oslo", "Cork"]);
    }

    #[test]
    fn an_old_id_never_means_a_new_airport() {
        let (mut network, reus, oslo, rome) = triangle();
        network.close(rome);
        let cork = network.add("Cork");
        network.connect(cork, oslo);
        assert!(network.destinations(rome).is_empty());
        assert_eq!(network.destinations(cork), ["Oslo"]);
        assert_eq!(network.destinations(oslo), ["Reus", "Cork"]);
        assert_eq!(network.destinations(reus), ["Oslo"]);
    }
}
