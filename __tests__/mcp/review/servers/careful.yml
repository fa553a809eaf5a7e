environment: test
tasks:
  - id: track
    request: Where is parcel P-100?
    calls: [{ tool: get_parcel, arguments: { number: P-100 }, needs: [status] }]
isolation:
  - { tool: get_parcel, arguments: { number: P-100 }, only_a_sees: Test Sender One }
writes:
  - tool: create_pickup
    arguments: { label: two boxes, confirm: true }
    count_with: { tool: list_pickups }
