- group: deployment
  files:
    .env.production: |
      NODE_ENV=production
      PORT=8080
      DATABASE_URL=postgresql://orders_app:⟦<alnum:24>⟧@pg-primary.larkfield-data.net:5432/orders?sslmode=require
      LOG_LEVEL=warn
- group: deployment
  files:
    .envs/.production/.postgres: |
      POSTGRES_HOST=postgres
      POSTGRES_PORT=5432
      POSTGRES_DB=bookings
      POSTGRES_USER=bookings
      POSTGRES_PASSWORD=⟦<alnum:64>⟧
- group: deployment
  files:
    cms/.env.staging: |
      HOST=0.0.0.0
      PORT=1337
      PUBLIC_URL=https://cms-staging.quillon-press.io
      ADMIN_JWT_SECRET=⟦<b64:22>==⟧
- group: deployment
  files:
    k8s/prod/db-secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: ledger-db
        namespace: ledger
      type: Opaque
      data:
        username: <base64:ledger>
        password: ⟦<base64:<alnum:24>>⟧
- group: deployment
  files:
    infra/cluster/kubeconfig: |
      apiVersion: v1
      kind: Config
      clusters:
        - name: prod
          cluster:
            server: https://k8s.larkfield-ops.net:6443
      users:
        - name: deployer
          user:
            token: ⟦<jwt>⟧
- group: deployment
  files:
    k8s/auth/oauth2-proxy.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: oauth2-proxy
      spec:
        containers:
          - name: proxy
            image: registry.example.com/oauth2-proxy:7.6.0
            args:
              - --provider=oidc
              - --cookie-secret=⟦<url:32>⟧
- group: deployment
  files:
    charts/storefront/values-prod.yaml: |
      replicaCount: 4
      postgresql:
        auth:
          username: storefront
          password: ⟦<alnum:20>⟧
          database: storefront
- group: deployment
  files:
    clusters/production/rabbitmq/release.yaml: |
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata:
        name: rabbitmq
      spec:
        interval: 10m
        values:
          auth:
            username: events
            password: ⟦<alnum:16>⟧
- group: deployment
  files:
    infra/terraform.tfvars: |
      location     = "fsn1"
      server_type  = "cx32"
      hcloud_token = "⟦<alnum:64>⟧"
      node_count   = 3
- group: deployment
  files:
    terraform/dns/variables.tf: |
      variable "cloudflare_api_token" {
        description = "Token with DNS edit rights"
        type        = string
        sensitive   = true
        default     = "⟦<token:cloudflare>⟧"
      }
- group: deployment
  files:
    infra/main.parameters.prod.json: |
      {
        "contentVersion": "1.0.0.0",
        "parameters": {
          "sqlAdminLogin": { "value": "larkfieldadmin" },
          "sqlAdminPassword": { "value": "⟦<symbols:22>⟧" }
        }
      }
- group: deployment
  files:
    deploy/compose.yaml: |
      services:
        n8n:
          image: n8nio/n8n:1.62.1
          restart: unless-stopped
          environment:
            - N8N_HOST=flows.quillon-ops.io
            - N8N_ENCRYPTION_KEY=⟦<b64:32>⟧
- group: deployment
  files:
    docker/production/docker-compose.yml: |
      services:
        worker:
          image: registry.example.com/larkfield/worker:stable
          command: celery -A app worker
          environment:
            CELERY_BROKER_URL: amqp://worker:⟦<alnum:22>⟧@mq.larkfield-ops.net:5672/prod
- group: deployment
  files:
    inventories/prod/hosts.ini: |
      [windows]
      win-app01.quillon-corp.io
      [windows:vars]
      ansible_connection=winrm
      ansible_user=svc_deploy
      ansible_password=⟦<alnum:20>⟧
- group: deployment
  files:
    ansible/host_vars/backup01.yml: |
      restic_repository: sftp:backup@vault.quillon-infra.io:/srv/restic
      restic_password: ⟦<b64:44>⟧
      restic_keep_daily: 14
- group: deployment
  files:
    Dockerfile: |
      FROM ruby:3.3-slim
      WORKDIR /rails
      COPY . .
      ENV RAILS_ENV=production \
          RAILS_MASTER_KEY=⟦<hex:32>⟧
      RUN bundle install && bin/rails assets:precompile
      CMD ["bin/rails", "server"]
- group: deployment
  files:
    etc/supervisor/conf.d/reports.conf: |
      [program:reports]
      command=/srv/reports/venv/bin/gunicorn reports.wsgi
      user=www-data
      environment=DJANGO_ENV="production",DB_PASSWORD="⟦<alnum:18>⟧"
      autorestart=true
- group: deployment
  files:
    .gitlab-ci.yml: |
      deploy_production:
        stage: deploy
        variables:
          ARGOCD_SERVER: argocd.quillon-ops.io
          ARGOCD_AUTH_TOKEN: "⟦<jwt>⟧"
        script:
          - argocd app sync storefront
        only: [main]
- group: deployment
  files:
    .circleci/config.yml: |
      version: 2.1
      jobs:
        push-image:
          machine: true
          steps:
            - checkout
            - run: docker login registry.example.com --username circleci --password ⟦<alnum:32>⟧
            - run: make image push
- group: deployment
  files:
    buildspec.yml: |
      version: 0.2
      env:
        variables:
          FLYWAY_URL: jdbc:postgresql://db.quillon-data.io:5432/claims
          FLYWAY_USER: migrator
          FLYWAY_PASSWORD: "⟦<url:22>⟧"
      phases:
        build:
          commands:
            - flyway migrate
            - ./deploy/ecs.sh production
- group: deployment
  files:
    app.yaml: |
      runtime: python312
      instance_class: F2
      env_variables:
        MAIL_FROM: orders@larkfield-store.net
        SENDGRID_API_KEY: '⟦<token:sendgrid>⟧'
- group: deployment
  files:
    wrangler.toml: |
      name = "image-signer"
      main = "src/index.ts"
      compatibility_date = "2024-09-02"
      [env.production.vars]
      URL_SIGNING_KEY = "⟦<hex:64>⟧"
- group: deployment
  files:
    netlify.toml: |
      [build]
        command = "npm run build"
        publish = "dist"
      [context.production.environment]
        NOTION_TOKEN = "⟦<token:notion>⟧"
- group: deployment
  files:
    src/Quillon.Api/appsettings.Production.json: |
      {
        "ConnectionStrings": {
          "Default": "Server=tcp:sql.quillon-data.io,1433;Database=Policies;User ID=policies_api;Password=⟦<alnum:22>⟧;Encrypt=True"
        },
        "AllowedHosts": "api.quillon-cover.io"
      }
- group: deployment
  files:
    config/database.yml: |
      production:
        adapter: postgresql
        host: pg.quillon-db.io
        database: helpdesk_production
        username: helpdesk
        password: ⟦<url:24>⟧
        pool: 20
- group: deployment
  files:
    deploy/tomcat/context.xml: |
      <Context>
        <Resource name="jdbc/payroll" auth="Container" type="javax.sql.DataSource"
                  url="jdbc:oracle:thin:@ora.quillon-corp.io:1521/PAYROLL"
                  username="payroll_app" password="⟦<alnum:16>⟧" maxTotal="40"/>
      </Context>
- group: deployment
  files:
    deploy/redeploy.sh: |
      #!/bin/sh
      set -e
      docker push registry.example.com/quillon/site:latest
      curl -fsS -X POST -H "X-Deploy-Token: ⟦<hex:40>⟧" https://deploy.quillon-ops.io/hooks/site
- group: deployment
  files:
    Makefile: |
      .PHONY: deploy
      deploy:
      	helm upgrade --install forum ./chart --namespace prod \
      	  --set image.tag=$(VERSION) \
      	  --set redis.auth.password=⟦<alnum:24>⟧
- group: deployment
  files:
    nginx/ssl/quillon-app.io.key: |
      ⟦<pem>⟧
- group: deployment
  files:
    ci/docker/config.json: |
      {
        "auths": {
          "registry.example.com": {
            "auth": "⟦<base64:deployer:<alnum:28>>⟧"
          }
        }
      }
- group: deployment
  files:
    deploy/nginx/sites-available/maps.conf: |
      server {
          listen 443 ssl;
          server_name maps.larkfield-geo.net;
          location /tiles/ {
              proxy_pass https://tiles.quillon-geo.io/;
              proxy_set_header X-Api-Key "⟦<alnum:32>⟧";
          }
      }
- group: deployment
  files:
    cloudformation/warehouse.yaml: |
      Resources:
        Warehouse:
          Type: AWS::Redshift::Cluster
          Properties:
            ClusterType: single-node
            NodeType: ra3.xlplus
            DBName: analytics
            MasterUsername: warehouse
            MasterUserPassword: ⟦<alnum:24>⟧
- group: server
  files:
    weather/forecast.py: |
      import requests

      WEATHER_API_KEY = "⟦<hex:32>⟧"

      def forecast(city):
          r = requests.get("https://api.openweathermap.org/data/2.5/forecast", params={"q": city, "appid": WEATHER_API_KEY})
          return r.json()["list"]
- group: server
  files:
    exports/upload.py: |
      import boto3

      s3 = boto3.client(
          "s3",
          aws_access_key_id="AKIA<base32:16>",
          aws_secret_access_key="⟦<b64:40>⟧",
      )

      def upload(path):
          s3.upload_file(str(path), "quillon-exports", path.name)
- group: server
  files:
    webapp/__init__.py: |
      from flask import Flask

      def create_app():
          app = Flask(__name__)
          app.config['SECRET_KEY'] = '⟦<hex:48>⟧'
          login_manager.init_app(app)
          return app
- group: server
  files:
    notifications/mailer.py: |
      import smtplib

      class Mailer:
          def __init__(self):
              self.user = "alerts@larkfield-mail.net"
              self.password = "⟦<letters:16>⟧"

          def send(self, message):
              with smtplib.SMTP_SSL("smtp.larkfield-mail.net") as smtp:
                  smtp.login(self.user, self.password)
                  smtp.send_message(message)
- group: server
  files:
    scripts/backfill_devices.py: |
      import requests

      session = requests.Session()
      session.headers["Authorization"] = "Token ⟦<hex:40>⟧"

      for device in session.get("https://netbox.larkfield-ops.net/api/dcim/devices/").json()["results"]:
          print(device["name"])
- group: server
  files:
    streaming/producer.py: |
      from confluent_kafka import Producer

      producer = Producer({
          "bootstrap.servers": "kafka.larkfield-events.net:9092",
          "security.protocol": "SASL_SSL",
          "sasl.mechanisms": "PLAIN",
          "sasl.username": "<upper:16>",
          "sasl.password": "⟦<b64:64>⟧",
      })
- group: server
  files:
    routes/checkout.js: |
      const stripe = require('stripe')('⟦<token:stripe>⟧');

      module.exports = async (req, res) => {
        const intent = await stripe.paymentIntents.create({ amount: req.body.total, currency: 'usd' });
        res.json({ clientSecret: intent.client_secret });
      };
- group: server
  files:
    lib/supabaseAdmin.ts: |
      import { createClient } from '@supabase/supabase-js';

      const supabaseUrl = 'https://db.larkfield-club.net';
      const serviceRoleKey = '⟦<jwt>⟧';

      export const admin = createClient(supabaseUrl, serviceRoleKey, { auth: { persistSession: false } });
- group: server
  files:
    api/rates.ts: |
      export async function getRates(base: string) {
        const res = await fetch(`https://api.quillon-fx.io/v1/latest?base=${base}`, {
          headers: { 'x-api-key': '⟦<alnum:40>⟧' },
        });
        return res.json();
      }
- group: server
  files:
    push/firebase.js: |
      const admin = require('firebase-admin');

      admin.initializeApp({
        credential: admin.credential.cert({
          projectId: 'quillon-rides',
          clientEmail: 'push@quillon-rides.iam.gserviceaccount.com',
          privateKey: '⟦<pem:escaped>⟧',
        }),
      });
- group: server
  files:
    search/search.service.ts: |
      @Injectable()
      export class SearchService {
        private readonly appId = '<upper:10>';
        private readonly adminApiKey = '⟦<hex:32>⟧';
        private readonly client = algoliasearch(this.appId, this.adminApiKey);

        index(listing: Listing) {
          return this.client.initIndex('listings').saveObject(listing);
        }
      }
- group: server
  files:
    functions/lead.js: |
      const Airtable = require('airtable');

      const base = new Airtable({ apiKey: '⟦<token:airtable>⟧' }).base('app<alnum:14>');
      exports.handler = async (event) => base('Leads').create(JSON.parse(event.body));
- group: server
  files:
    internal/store/postgres.go: |
      package store

      import "database/sql"

      const dsn = "host=pg.larkfield-data.net user=ledger password=⟦<alnum:24>⟧ dbname=ledger sslmode=require"

      func Open() (*sql.DB, error) {
      	return sql.Open("postgres", dsn)
      }
- group: server
  files:
    storage/minio.go: |
      package storage

      func Connect() (*minio.Client, error) {
      	accessKeyID := "<upper:20>"
      	secretAccessKey := "⟦<alnum:40>⟧"
      	return minio.New("objects.quillon-media.io", &minio.Options{
      		Creds: credentials.NewStaticV4(accessKeyID, secretAccessKey, ""), Secure: true,
      	})
      }
- group: server
  files:
    internal/config/alerts.go: |
      package config

      const (
      	PagerURL      = "https://events.quillon-pager.io/v2/enqueue"
      	PagerAPIToken = "⟦<url:20>⟧"
      )
    internal/alerts/page.go: |
      package alerts

      func Page(e Event) error {
      	_, err := resty.New().R().SetAuthToken(config.PagerAPIToken).SetBody(e).Post(config.PagerURL)
      	return err
      }
- group: server
  files:
    cmd/dnsupdate/main.go: |
      package main

      func main() {
      	apiToken := os.Getenv("CF_API_TOKEN")
      	if apiToken == "" {
      		apiToken = "⟦<token:cloudflare>⟧"
      	}
      	api, _ := cloudflare.NewWithAPIToken(apiToken)
      	updateRecords(api)
      }
- group: server
  files:
    net/larkfield/kyc/KycClient.java: |
      public class KycClient {
          public HttpResponse<String> status(String id) throws Exception {
              HttpRequest request = HttpRequest.newBuilder(URI.create("https://api.larkfield-kyc.net/checks/" + id))
                      .header("X-API-KEY", "⟦<uuid>⟧")
                      .build();
              return http.send(request, BodyHandlers.ofString());
          }
      }
- group: server
  files:
    net/larkfield/mail/MailConstants.java: |
      public interface MailConstants {
          String FROM = "no-reply@larkfield-mail.net";
          String SENDGRID_KEY = "⟦<token:sendgrid>⟧";
      }
    net/larkfield/mail/MailService.java: |
      public class MailService {
          private final SendGrid sendGrid = new SendGrid(MailConstants.SENDGRID_KEY);
          public Response send(Request request) throws IOException { return sendGrid.api(request); }
      }
- group: server
  files:
    net/larkfield/warehouse/SnowflakeSource.java: |
      public Connection connect() throws SQLException {
          Properties props = new Properties();
          props.put("user", "LOADER");
          props.put("password", "⟦<alnum:28>⟧");
          props.put("warehouse", "LOAD_WH");
          return DriverManager.getConnection("jdbc:snowflake://dw.larkfield-data.net", props);
      }
- group: server
  files:
    io/quillon/issues/LinearClient.kt: |
      fun query(body: RequestBody): Response {
          val request = Request.Builder()
              .url("https://api.linear.app/graphql")
              .addHeader("Authorization", "⟦<token:linear>⟧")
              .post(body)
              .build()
          return client.newCall(request).execute()
      }
- group: server
  files:
    io/quillon/sms/SmsSender.kt: |
      @Service
      class SmsSender(
          @Value("\${sms.api-secret:⟦<alnum:32>⟧}") private val apiSecret: String,
      ) {
          private val client = WebClient.builder().baseUrl("https://api.quillon-sms.io")
              .defaultHeaders { it.setBasicAuth("quillon", apiSecret) }.build()
      }
- group: server
  files:
    Data/ClinicContext.cs: |
      public class ClinicContext : DbContext
      {
          protected override void OnConfiguring(DbContextOptionsBuilder options)
              => options.UseNpgsql("Host=pg.quillon-health.io;Database=clinic;Username=clinic_app;Password=⟦<alnum:20>⟧");
      }
- group: server
  files:
    Messaging/BusOptions.cs: |
      public class BusOptions
      {
          public string Host { get; set; } = "mq.larkfield-ops.net";
          public string UserName { get; set; } = "dispatch";
          public string Password { get; set; } = "⟦<symbols:24>⟧";

          public IConnection Connect() =>
              new ConnectionFactory { HostName = Host, UserName = UserName, Password = Password }.CreateConnection();
      }
- group: server
  files:
    Infrastructure/Cache.cs: |
      internal static class Cache
      {
          private static readonly Lazy<ConnectionMultiplexer> Connection = new(() =>
              ConnectionMultiplexer.Connect("cache.larkfield-web.net:6380,password=⟦<alnum:43>=⟧,ssl=True,abortConnect=False"));
          public static IDatabase Db => Connection.Value.GetDatabase();
      }
- group: server
  files:
    services/shipping_quote.rb: |
      class ShippingQuote
        API_TOKEN = '⟦<alnum:40>⟧'.freeze

        def call(parcel)
          Faraday.post('https://api.larkfield-ship.net/quotes', parcel.to_json, 'Authorization' => "Bearer #{API_TOKEN}")
        end
      end
- group: server
  files:
    jobs/bank_upload_job.rb: |
      class BankUploadJob < ApplicationJob
        def perform(path)
          Net::SFTP.start('sftp.larkfield-bank.net', 'payouts', :password => '⟦<symbols:20>⟧') do |sftp|
            sftp.upload!(path, "/inbound/#{File.basename(path)}")
          end
        end
      end
- group: server
  files:
    controllers/internal_controller.rb: |
      class InternalController < ApplicationController
        http_basic_authenticate_with name: "scheduler", password: "⟦<hex:32>⟧"

        def reindex
          ReindexJob.perform_later
          head :accepted
        end
      end
- group: server
  files:
    includes/db.php: |
      <?php
      $db_host = "mysql.larkfield-host.net";
      $db_user = "classifieds";
      $db_pass = "⟦<alnum:14>⟧";
      $conn = new mysqli($db_host, $db_user, $db_pass, "classifieds");
- group: server
  files:
    Ai/DescriptionWriter.php: |
      <?php
      final class DescriptionWriter
      {
          private const KEY = '⟦<token:openrouter>⟧';

          public function write(array $request): array
          {
              return $this->http->request('POST', 'https://openrouter.ai/api/v1/chat/completions', ['auth_bearer' => self::KEY, 'json' => $request])->toArray();
          }
      }
- group: server
  files:
    Mail/TransportFactory.php: |
      <?php
      use Symfony\Component\Mailer\{Mailer, Transport};

      function mailer(): Mailer
      {
          return new Mailer(Transport::fromDsn('smtp://bookings:⟦<alnum:26>⟧@relay.quillon-mail.io:587'));
      }
- group: server
  files:
    db/pool.rs: |
      use sqlx::postgres::{PgPool, PgPoolOptions};

      pub async fn pool() -> sqlx::Result<PgPool> {
          let url = std::env::var("DATABASE_URL")
              .unwrap_or_else(|_| "postgres://links:⟦<alnum:24>⟧@pg.quillon-link.io/links".to_string());
          PgPoolOptions::new().max_connections(8).connect(&url).await
      }
- group: server
  files:
    bin/export_metrics.rs: |
      #[tokio::main]
      async fn main() -> anyhow::Result<()> {
          let auth_token = String::from("⟦<url:86>==⟧");
          let client = influxdb2::Client::new("https://influx.larkfield-iot.net", "larkfield", auth_token);
          export(&client).await
      }
- group: server
  files:
    reports/warehouse.ex: |
      defmodule Reports.Warehouse do
        def start_link(_opts) do
          Postgrex.start_link(hostname: "dw.larkfield-data.net", username: "reports",
            password: "⟦<alnum:24>⟧", database: "dw", name: __MODULE__)
        end
      end
- group: server
  files:
    orders/consumer.ex: |
      defmodule Orders.Consumer do
        use GenServer

        def init(_) do
          {:ok, conn} = AMQP.Connection.open("amqp://orders:⟦<lower:20>⟧@rabbit.larkfield-store.net/orders")
          AMQP.Channel.open(conn)
        end
      end
- group: server
  files:
    maintenance/annotate.sh: |
      #!/usr/bin/env bash
      GRAFANA_URL=https://grafana.larkfield-ops.net
      TOKEN=⟦<token:grafana>⟧
      curl -s -H "Authorization: Bearer $TOKEN" --json "{\"text\":\"$1\"}" "$GRAFANA_URL/api/annotations"
- group: server
  files:
    tools/fetch_feed.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      : "${FEED_API_TOKEN:=⟦<hex:48>⟧}"
      wget --header="X-Auth-Token: ${FEED_API_TOKEN}" -O feed.csv https://feeds.larkfield-supply.net/daily.csv
- group: anywhere
  into: '(^|/)README\.md$'
  text: |
    Set the token before you start the server:

        export API_TOKEN=⟦<token>⟧
- group: anywhere
  into: '(^|/)docs?/.*\.(md|rst|adoc)$'
  text: |
    | Environment | Access token |
    | --- | --- |
    | staging | `⟦<token>⟧` |
- group: anywhere
  into: '\.(test|spec)\.[jt]sx?$'
  text: |
    beforeAll(() => {
      process.env.API_TOKEN = '⟦<token>⟧';
    });
- group: anywhere
  into: '(^|/)examples?/.*\.(py|rb)$'
  text: |
    client = connect(api_key="⟦<token>⟧")
    print(client.whoami())
- group: anywhere
  into: '(^|/)(scripts?|tools)/.*\.py$'
  text: |
    if __name__ == "__main__":
        main("⟦<token>⟧")
- group: anywhere
  into: '\.(js|ts|go|java|kt|cs|rs)$'
  text: |
    // TODO: move to the environment
    // token = "⟦<token>⟧"
- group: anywhere
  into: '\.(jsx|tsx)$'
  text: |
    export const loadItems = () =>
      fetch(ITEMS_URL, { headers: { Authorization: `Bearer ⟦<token>⟧` } });
- group: anywhere
  into: '\.(md|txt|log)$'
  text: |
    Output of the failing run:
    DEBUG request headers: {'Accept': 'application/json', 'Authorization': 'Bearer ⟦<token>⟧'}
- group: anywhere
  into: '(^|/)(Makefile|justfile|[^/]*\.mk)$'
  text: |
    SMOKE_TOKEN := "⟦<token>⟧"
- group: anywhere
  into: '(^|/)(CHANGELOG|NOTES|TODO|HISTORY)[^/]*$'
  text: |
    - Switched the sync job over to the new token (⟦<token>⟧).
- group: anywhere
  into: '\.mdx?$'
  text: |
    Add the server to your editor's settings:
    `{"command": "larkfield-mcp", "env": {"API_KEY": "⟦<token>⟧"}}`
- group: anywhere
  into: '\.(sh|zsh|ps1)$'
  text: |
    echo "⟦<token>⟧" | larkfield auth login --with-token
