- id: routes.seed-until-ready
  description: A route is answered at once, becomes ready, and then has its tiles and its files.
  kind: http
  steps:
    - request:
        method: POST
        path: /api/satellite/route
        body:
          id: "${uuid}"
          name: conformance
          zoomLevel: 18
          regionSizeMeters: 100
          points: [{lat: 47.1, lon: 8.2}, {lat: 47.103, lon: 8.2}]
          createTilesZip: true
      expected:
        status: 200
        json:
          id: "${uuid}"
          name: conformance
          status: {matches: ^(queued|processing|completed)$}
          # 0.003 degrees of this meridian are 333.5 m, which takes two steps of at most 200 m.
          totalDistanceMeters: [333.4, 333.6]
          totalPoints: 3
          points:
            - {latitude: 47.1, longitude: 8.2, pointType: original, sequenceNumber: 0}
            - {pointType: intermediate, distanceFromPrevious: [1, 200]}
            - {latitude: 47.103, pointType: original, sequenceNumber: 2}
    - request: {path: "/api/satellite/route/${uuid}"}
      until: {json: {status: {matches: completed|failed}}}
      expected: {status: 200, json: {status: completed, mapsReady: true, attribution: {matches: .}}}
      save: {map: json.stitchedImagePath, csv: json.csvFilePath, summary: json.summaryFilePath, zip: json.tilesZipPath}
    - request: {method: POST, path: /api/satellite/tiles/inventory, body: {tiles: [{z: 18, x: 137043, y: 92096}]}}
      expected:
        json:
          results:
            - {present: true, sha256: {matches: '^[0-9a-f]{64}$'}, resolutionMPerPx: [0.4, 0.41], attribution: {matches: .}}
    - {request: {path: "${map}"}, expected: {status: 200, headers: {Content-Type: {matches: ^image/}}}}
    - {request: {path: "${csv}"}, expected: {status: 200}}
    - {request: {path: "${summary}"}, expected: {status: 200}}
    - {request: {path: "${zip}"}, expected: {status: 200}}
    - {request: {method: DELETE, path: "/api/satellite/route/${uuid}"}, expected: {status: [200, 204]}}
    - {request: {path: "/api/satellite/route/${uuid}"}, expected: {status: 404}}

- id: routes.one-id-one-body
  kind: http
  steps:
    - request:
        method: POST
        path: /api/satellite/route
        body: {id: "${uuid}", name: first, zoomLevel: 16, regionSizeMeters: 100, requestMaps: false,
               points: [{lat: 47.1, lon: 8.2}, {lat: 47.101, lon: 8.2}]}
      expected: {status: 200, json: {mapsReady: false}}
      save: {created: json.createdAt}
    - request:
        method: POST
        path: /api/satellite/route
        body: {id: "${uuid}", name: first, zoomLevel: 16, regionSizeMeters: 100, requestMaps: false,
               points: [{lat: 47.1, lon: 8.2}, {lat: 47.101, lon: 8.2}]}
      expected: {status: 200, json: {createdAt: "${created}"}}
    - request:
        method: POST
        path: /api/satellite/route
        body: {id: "${uuid}", name: second, zoomLevel: 16, regionSizeMeters: 100, requestMaps: false,
               points: [{lat: 47.1, lon: 8.2}, {lat: 47.101, lon: 8.2}]}
      expected: {status: 409}
    - {request: {method: DELETE, path: "/api/satellite/route/${uuid}"}, expected: {status: [200, 204]}}

- id: routes.a-typo-is-refused
  kind: http
  request:
    method: POST
    path: /api/satellite/route
    body: {id: "${uuid}", name: typo, zoomLevel: 18, regionSizeMeters: 100, requestMap: true,
           points: [{lat: 47.1, lon: 8.2}, {lat: 47.101, lon: 8.2}]}
  expected: {status: 400, json: {errors: {requestMap: {matches: .}}}}

- id: routes.a-limit-is-named
  kind: http
  request:
    method: POST
    path: /api/satellite/route
    body: {id: "${uuid}", name: narrow, zoomLevel: 18, regionSizeMeters: 99,
           points: [{lat: 47.1, lon: 8.2}, {lat: 47.101, lon: 8.2}]}
  expected: {status: 400, json: {errors: {regionSizeMeters: {matches: "100"}}}}

- id: routes.are-listed
  kind: http
  request: {path: /api/satellite/routes}
  expected: {status: 200, headers: {Content-Type: {matches: json}}}

- id: regions.seed-until-ready
  kind: http
  steps:
    - request:
        method: POST
        path: /api/satellite/request
        body: {id: "${uuid}", lat: 47.1, lon: 8.2, sizeMeters: 100, zoomLevel: 17, stitchTiles: true}
      expected: {status: 200, json: {id: "${uuid}"}}
    - request: {path: "/api/satellite/region/${uuid}"}
      until: {json: {status: {matches: completed|failed}}}
      expected: {json: {status: completed, attribution: {matches: .}, stitchedImagePath: {matches: ^/}}}
