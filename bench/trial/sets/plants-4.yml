- group: deployment
  files:
    .env.production: |
      NODE_ENV=production
      APP_URL=https://app.larkfield-rentals.net
      NEXTAUTH_URL=https://app.larkfield-rentals.net
      NEXTAUTH_SECRET=⟦<b64:43>=⟧
      NEXT_TELEMETRY_DISABLED=1
- group: deployment
  files:
    apps/backoffice/.env: |
      APP_NAME=Backoffice
      APP_ENV=production
      APP_DEBUG=false
      DB_CONNECTION=mysql
      DB_HOST=mysql-primary.quillon-retail.io
      DB_DATABASE=backoffice
      DB_USERNAME=backoffice
      DB_PASSWORD=⟦<alnum:20>⟧
- group: deployment
  files:
    deploy/env/worker.env: |
      # loaded by the celery containers
      CELERY_BROKER_URL=amqps://worker:⟦<url:32>⟧@mq.larkfield-freight.net:5671/dispatch
      CELERY_WORKER_CONCURRENCY=8
      TZ=UTC
- group: deployment
  files:
    services/notifier/.env.staging: |
      PORT=4010
      MAIL_FROM=no-reply@quillon-clinic.io
      BREVO_KEY=⟦<token:brevo>⟧
      LOG_LEVEL=info
- group: deployment
  files:
    k8s/overlays/prod/orders-db-secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: orders-db
        namespace: orders
      type: Opaque
      data:
        username: b3JkZXJz
        password: ⟦<base64:<alnum:24>>⟧
- group: deployment
  files:
    k8s/search/patch-env.yaml: |
      spec:
        template:
          spec:
            containers:
              - name: meilisearch
                image: getmeili/meilisearch:v1.8
                env:
                  - name: MEILI_ENV
                    value: production
                  - name: MEILI_MASTER_KEY
                    value: "⟦<url:43>⟧"
- group: deployment
  files:
    clusters/eu-west/cert-manager/dns01.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: cloudflare-dns
        namespace: cert-manager
      stringData:
        api-token: ⟦<token:cloudflare>⟧
- group: deployment
  files:
    manifests/reporting/configmap.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: reporting-config
      data:
        application.properties: |
          server.port=8080
          spring.datasource.url=jdbc:postgresql://pg.larkfield-ledger.net:5432/reporting
          spring.datasource.username=reporting
          spring.datasource.password=⟦<alnum:28>⟧
- group: deployment
  files:
    k8s/base/regcred.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: regcred
      type: kubernetes.io/dockerconfigjson
      stringData:
        .dockerconfigjson: '{"auths":{"registry.example.com":{"username":"robot-pull","password":"⟦<alnum:32>⟧"}}}'
- group: deployment
  files:
    charts/storefront/values-production.yaml: |
      replicaCount: 4
      redis:
        architecture: replication
        auth:
          enabled: true
          password: ⟦<alnum:16>⟧
        master:
          persistence:
            size: 8Gi
- group: deployment
  files:
    helm/oauth2-proxy/values.prod.yaml: |
      config:
        clientID: internal-dashboards
        clientSecret: "⟦<alnum:32>⟧"
      extraArgs:
        provider: keycloak-oidc
        oidc-issuer-url: https://sso.quillon-ops.io/realms/staff
        email-domain: quillon-ops.io
- group: deployment
  files:
    argocd/repos/platform-manifests.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: platform-manifests
        labels:
          argocd.argoproj.io/secret-type: repository
      stringData:
        url: git@git.larkfield-dev.net:platform/manifests.git
        sshPrivateKey: |
          ⟦<pem>⟧
- group: deployment
  files:
    infra/terraform/providers.tf: |
      provider "aws" {
        region     = "eu-central-1"
        access_key = "AKIA<base32:16>"
        secret_key = "⟦<b64:40>⟧"
      }
- group: deployment
  files:
    terraform/envs/prod/terraform.tfvars: |
      location       = "nbg1"
      server_type    = "cpx31"
      node_count     = 3
      hcloud_token   = "⟦<alnum:64>⟧"
      cluster_domain = "k8s.quillon-maps.io"
- group: deployment
  files:
    infra/azure/database.tf: |
      resource "azurerm_mssql_server" "claims" {
        name                         = "sql-claims-prod"
        resource_group_name          = azurerm_resource_group.main.name
        location                     = azurerm_resource_group.main.location
        version                      = "12.0"
        administrator_login          = "claimsadmin"
        administrator_login_password = "⟦<symbols:24>⟧"
      }
- group: deployment
  files:
    ops/monitoring/variables.tf: |
      variable "datadog_api_key" {
        description = "Key for the agents on the ECS cluster"
        type        = string
        sensitive   = true
        default     = "⟦<hex:32>⟧"
      }
- group: deployment
  files:
    docker-compose.prod.yml: |
      services:
        n8n:
          image: n8nio/n8n:1.52.1
          restart: always
          environment:
            - N8N_HOST=flows.larkfield-ops.net
            - N8N_PROTOCOL=https
            - N8N_ENCRYPTION_KEY=⟦<b64:32>⟧
          volumes:
            - n8n_data:/home/node/.n8n
- group: deployment
  files:
    deploy/cache/compose.yaml: |
      services:
        redis:
          image: redis:7-alpine
          restart: unless-stopped
          command: redis-server --appendonly yes --requirepass ⟦<hex:48>⟧
          ports:
            - "6379:6379"
- group: deployment
  files:
    swarm/graphql-stack.yml: |
      version: "3.8"
      services:
        hasura:
          image: hasura/graphql-engine:v2.40.0
          environment:
            HASURA_GRAPHQL_ENABLE_CONSOLE: "false"
            HASURA_GRAPHQL_ADMIN_SECRET: ⟦<alnum:48>⟧
          deploy:
            replicas: 2
- group: deployment
  files:
    ansible/inventories/production/group_vars/postgres.yml: |
      postgresql_version: 16
      postgresql_listen_addresses: "*"
      replication_user: replicator
      replication_pass: "⟦<alnum:30>⟧"
      wal_keep_size: 2GB
- group: deployment
  files:
    ansible/roles/k3s_agent/tasks/main.yml: |
      - name: Join the cluster
        ansible.builtin.command: >
          /usr/local/bin/k3s-install.sh agent
          --server https://cp1.quillon-edge.io:6443
          --token ⟦<hex:64>⟧
        args:
          creates: /etc/systemd/system/k3s-agent.service
- group: deployment
  files:
    provisioning/hosts.ini: |
      [windows]
      iis01.larkfield-corp.net
      iis02.larkfield-corp.net

      [windows:vars]
      ansible_connection=winrm
      ansible_user=svc_deploy
      ansible_password=⟦<alnum:22>⟧
- group: deployment
  files:
    web/Dockerfile: |
      FROM node:20-slim AS build
      WORKDIR /app
      COPY . .
      ARG SENTRY_AUTH_TOKEN=⟦<token:sentry>⟧
      RUN npm ci && npm run build && npx sentry-cli sourcemaps upload dist
      CMD ["node", "dist/server.js"]
- group: deployment
  files:
    docker/scoring.Dockerfile: |
      FROM python:3.12-slim
      COPY requirements.txt .
      RUN pip install --no-cache-dir \
          --extra-index-url https://ci-reader:⟦<alnum:36>⟧@registry.example.com/simple \
          -r requirements.txt
      COPY scoring /opt/scoring
      ENTRYPOINT ["python", "/opt/scoring/main.py"]
- group: deployment
  files:
    deploy/systemd/restic-backup.service: |
      [Unit]
      Description=Nightly backup of uploads

      [Service]
      Type=oneshot
      Environment="RESTIC_REPOSITORY=sftp:backup@vault.larkfield-photos.net:/srv/restic"
      Environment="RESTIC_PASSWORD=⟦<b64:32>⟧"
      ExecStart=/usr/bin/restic backup /var/lib/uploads
- group: deployment
  files:
    ops/supervisor/gateway.conf: |
      [program:gateway]
      command=/srv/gateway/venv/bin/gunicorn gateway.wsgi --bind 127.0.0.1:8000
      directory=/srv/gateway
      user=www-data
      autorestart=true
      environment=APP_ENV="production",JWT_SIGNING_KEY="⟦<hex:64>⟧",WORKERS="4"
- group: deployment
  files:
    .github/workflows/deploy-site.yml: |
      name: Deploy site
      on:
        push:
          branches: [main]
      jobs:
        deploy:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: npx vercel deploy --prod --yes --token=⟦<token:vercel>⟧
- group: deployment
  files:
    .gitlab-ci.yml: |
      publish_image:
        stage: release
        image: docker:26
        variables:
          REGISTRY_USER: gitlab-pusher
          REGISTRY_PASS: "⟦<alnum:32>⟧"
        script:
          - echo "$REGISTRY_PASS" | docker login registry.example.com --username "$REGISTRY_USER" --password-stdin
          - docker push registry.example.com/fleet/api:$CI_COMMIT_TAG
        only:
          - tags
- group: deployment
  files:
    Jenkinsfile: |
      pipeline {
        agent any
        stages {
          stage('Deploy') {
            steps {
              sh 'argocd app sync payroll --server argocd.quillon-hr.io --auth-token ⟦<jwt>⟧'
            }
          }
        }
      }
- group: deployment
  files:
    .circleci/config.yml: |
      version: 2.1
      jobs:
        publish:
          docker:
            - image: cimg/python:3.12
          environment:
            TWINE_USERNAME: __token__
            TWINE_PASSWORD: ⟦<token:pypi>⟧
          steps:
            - checkout
            - run: python -m build && twine upload dist/*
- group: deployment
  files:
    src/Booking.Api/appsettings.Production.json: |
      {
        "ConnectionStrings": {
          "Default": "Server=tcp:sql.larkfield-travel.net,1433;Initial Catalog=Booking;User ID=booking_api;Password=⟦<alnum:24>⟧;Encrypt=True;"
        },
        "AllowedHosts": "api.larkfield-travel.net"
      }
- group: deployment
  files:
    src/main/resources/application-prod.yml: |
      spring:
        kafka:
          bootstrap-servers: broker-1.quillon-stream.io:9093
          properties:
            security.protocol: SASL_SSL
            sasl.mechanism: PLAIN
            sasl.jaas.config: org.apache.kafka.common.security.plain.PlainLoginModule required username="inventory" password="⟦<b64:64>⟧";
- group: deployment
  files:
    config/settings/production.py: |
      from .base import *  # noqa

      DEBUG = False
      ALLOWED_HOSTS = ["members.larkfield-gym.net"]
      SECRET_KEY = "⟦<symbols:50>⟧"
      SESSION_COOKIE_SECURE = True
- group: deployment
  files:
    config/secrets.yml: |
      development:
        secret_key_base: <%= ENV["SECRET_KEY_BASE"] %>

      production:
        secret_key_base: ⟦<hex:128>⟧
- group: deployment
  files:
    fly.toml: |
      app = "quillon-metrics-relay"
      primary_region = "ams"

      [env]
        INFLUX_URL = "https://influx.quillon-sensors.io"
        INFLUX_ORG = "plant-floor"
        INFLUX_TOKEN = "⟦<url:86>==⟧"

      [http_service]
        internal_port = 8080
- group: deployment
  files:
    deploy/nginx/sites-available/portal.conf: |
      server {
          listen 443 ssl;
          server_name portal.larkfield-energy.net;
          location /tariffs/ {
              proxy_pass https://tariffs.quillon-grid.io/v2/;
              proxy_set_header Host tariffs.quillon-grid.io;
              proxy_set_header X-Api-Key "⟦<alnum:40>⟧";
          }
      }
- group: deployment
  files:
    scripts/deploy-prod.sh: |
      #!/usr/bin/env bash
      set -euo pipefail
      TAG="$(git rev-parse --short HEAD)"
      helm upgrade --install wiki ./charts/wiki \
        --namespace wiki \
        --set image.tag="$TAG" \
        --set postgresql.auth.password=⟦<alnum:20>⟧ \
        --wait
- group: deployment
  files:
    deploy/gcp/larkfield-prod-deployer.json: |
      {
        "type": "service_account",
        "project_id": "larkfield-prod",
        "private_key_id": "<hex:40>",
        "private_key": "⟦<pem:escaped>⟧",
        "client_email": "deployer@larkfield-prod.iam.gserviceaccount.com",
        "client_id": "1<digits:20>",
        "token_uri": "https://oauth2.googleapis.com/token"
      }
- group: deployment
  files:
    deploy/certs/api.quillon-fleet.io.key: |
      ⟦<pem>⟧
- group: deployment
  files:
    tomcat/conf/context.xml: |
      <Context>
        <Resource name="jdbc/warehouse" auth="Container" type="javax.sql.DataSource"
                  driverClassName="oracle.jdbc.OracleDriver"
                  url="jdbc:oracle:thin:@ora.larkfield-logistics.net:1521/WHPROD"
                  username="WH_APP" password="⟦<alnum:18>⟧"
                  maxTotal="40" maxIdle="10"/>
      </Context>
- group: server
  files:
    warehouse/db.py: |
      import psycopg2

      def connect():
          return psycopg2.connect(
              host="dw.larkfield-insights.net",
              dbname="warehouse",
              user="etl",
              password="⟦<alnum:24>⟧",
              sslmode="require",
          )
- group: server
  files:
    support/summarize.py: |
      from anthropic import Anthropic

      client = Anthropic(api_key="⟦<token:anthropic>⟧")

      def summarize(ticket, model):
          reply = client.messages.create(model=model, max_tokens=300, messages=[{"role": "user", "content": ticket.body}])
          return reply.content[0].text
- group: server
  files:
    sms/constants.py: |
      TWILIO_SID = "AC<hex:32>"
      TWILIO_AUTH = "⟦<hex:32>⟧"
      MAX_SEGMENTS = 3
    sms/sender.py: |
      from twilio.rest import Client
      from .constants import TWILIO_AUTH, TWILIO_SID

      def send(sender, to, body):
          return Client(TWILIO_SID, TWILIO_AUTH).messages.create(from_=sender, to=to, body=body)
- group: server
  files:
    auth/tokens.py: |
      import os
      import jwt

      SIGNING_SECRET = os.getenv("JWT_SECRET", "⟦<hex:64>⟧")

      def issue(user_id, expires):
          return jwt.encode({"sub": str(user_id), "exp": expires}, SIGNING_SECRET, algorithm="HS256")
- group: server
  files:
    jobs/export_invoices.py: |
      import boto3

      session = boto3.Session(
          aws_access_key_id="AKIA<base32:16>",
          aws_secret_access_key="⟦<b64:40>⟧",
          region_name="us-east-2",
      )

      def upload(path):
          session.client("s3").upload_file(str(path), "quillon-invoices", path.name)
- group: server
  files:
    catalog/models/session.py: |
      from sqlalchemy import create_engine
      from sqlalchemy.orm import sessionmaker

      engine = create_engine("mysql+pymysql://catalog_rw:⟦<alnum:18>⟧@db2.quillon-books.io:3306/catalog?charset=utf8mb4", pool_pre_ping=True)
      SessionLocal = sessionmaker(bind=engine, autoflush=False)
- group: server
  files:
    integrations/carrier.py: |
      import httpx

      class CarrierClient:
          def __init__(self):
              self.http = httpx.Client(base_url="https://api.larkfield-parcel.net/v3")
              self.http.headers["Authorization"] = "Token ⟦<hex:40>⟧"

          def track(self, number):
              return self.http.get(f"/shipments/{number}").json()
- group: server
  files:
    crm/oauth.py: |
      import requests

      def refresh_access():
          payload = {
              "grant_type": "client_credentials",
              "client_id": "<uuid>",
              "client_secret": "⟦<url:48>⟧",
          }
          return requests.post("https://login.quillon-crm.io/oauth/token", data=payload, timeout=10).json()["access_token"]
- group: server
  files:
    patients/crypto.py: |
      from cryptography.fernet import Fernet

      FIELD_ENCRYPTION_KEY = b"⟦<url:43>=⟧"
      _fernet = Fernet(FIELD_ENCRYPTION_KEY)

      def encrypt(value: str) -> bytes:
          return _fernet.encrypt(value.encode())
- group: server
  files:
    indexer/settings.py: |
      from pydantic_settings import BaseSettings

      class Settings(BaseSettings):
          qdrant_url: str = "https://vectors.larkfield-search.net:6333"
          qdrant_api_key: str = "⟦<url:54>⟧"
          batch_size: int = 256
    indexer/store.py: |
      from qdrant_client import QdrantClient
      from .settings import Settings

      settings = Settings()
      client = QdrantClient(url=settings.qdrant_url, api_key=settings.qdrant_api_key)
- group: server
  files:
    routes/checkout.js: |
      const router = require('express').Router();
      const stripe = require('stripe')('⟦<token:stripe>⟧');

      router.post('/intent', async (req, res) => {
        const intent = await stripe.paymentIntents.create({ amount: req.cart.total, currency: 'eur' });
        res.json({ clientSecret: intent.client_secret });
      });
      module.exports = router;
- group: server
  files:
    middleware/session.js: |
      const session = require('express-session');

      module.exports = session({
        name: 'sid',
        secret: '⟦<alnum:48>⟧',
        resave: false,
        saveUninitialized: false,
        cookie: { secure: true, maxAge: 86400000 },
      });
- group: server
  files:
    db/connect.mjs: |
      import mongoose from 'mongoose';

      const uri = process.env.MONGO_URI || 'mongodb+srv://recipes:⟦<alnum:16>⟧@cluster0.quillon-kitchen.io/recipes?retryWrites=true&w=majority';

      export const connect = () => mongoose.connect(uri);
- group: server
  files:
    mail/transport.ts: |
      import nodemailer from 'nodemailer';

      export const transport = nodemailer.createTransport({
        host: 'smtp.larkfield-mail.net',
        port: 465,
        secure: true,
        auth: { user: 'receipts@larkfield-mail.net', pass: '⟦<letters:16>⟧' },
      });
- group: server
  files:
    rates/rates.service.ts: |
      import { Injectable } from '@nestjs/common';

      @Injectable()
      export class RatesService {
        private readonly accessKey = '⟦<lower:32>⟧';

        async latest(base: string) {
          const res = await fetch(`https://api.quillon-fx.io/latest?base=${base}&access_key=${this.accessKey}`);
          return res.json();
        }
      }
- group: server
  files:
    lib/server/admin.ts: |
      import { createClient } from '@supabase/supabase-js';

      const url = 'https://data.larkfield-tutors.net';
      const serviceRoleKey = '⟦<token:supabase>⟧';

      export const admin = createClient(url, serviceRoleKey, { auth: { persistSession: false } });
- group: server
  files:
    functions/syncStock.js: |
      const axios = require('axios');

      exports.handler = async () => {
        const { data } = await axios.get('https://gateway.quillon-supply.io/stock/levels', {
          headers: { 'Ocp-Apim-Subscription-Key': '⟦<hex:32>⟧', Accept: 'application/json' },
        });
        return { statusCode: 200, body: JSON.stringify(data.items) };
      };
- group: server
  files:
    push/firebase.js: |
      const admin = require('firebase-admin');

      admin.initializeApp({
        credential: admin.credential.cert({
          projectId: 'quillon-rides',
          clientEmail: 'firebase-adminsdk@quillon-rides.iam.gserviceaccount.com',
          privateKey: '⟦<pem:escaped>⟧',
        }),
      });
      module.exports = admin.messaging();
- group: server
  files:
    internal/cache/redis.go: |
      package cache

      import "github.com/redis/go-redis/v9"

      func New() *redis.Client {
      	return redis.NewClient(&redis.Options{
      		Addr:     "redis.larkfield-games.net:6380",
      		Password: "⟦<alnum:32>⟧",
      		DB:       2,
      	})
      }
- group: server
  files:
    internal/store/open.go: |
      package store

      import "database/sql"

      func Open() (*sql.DB, error) {
      	dsn := "host=pg.quillon-parking.io port=5432 user=meters password=⟦<alnum:22>⟧ dbname=meters sslmode=require"
      	return sql.Open("postgres", dsn)
      }
- group: server
  files:
    pkg/webhook/verify.go: |
      package webhook

      import ("crypto/hmac"; "crypto/sha256")

      var webhookSecret = []byte("⟦<hex:40>⟧")

      func Valid(body, sig []byte) bool {
      	mac := hmac.New(sha256.New, webhookSecret)
      	mac.Write(body)
      	return hmac.Equal(mac.Sum(nil), sig)
      }
- group: server
  files:
    cmd/oncall/notify.go: |
      package main

      import "github.com/slack-go/slack"

      const botToken = "⟦<token:slack>⟧"

      func notify(text string) error {
      	_, _, err := slack.New(botToken).PostMessage("#oncall", slack.MsgOptionText(text, false))
      	return err
      }
- group: server
  files:
    internal/geo/client.go: |
      package geo

      import "net/http"

      func lookup(id string) (*http.Response, error) {
      	req, err := http.NewRequest(http.MethodGet, "https://api.larkfield-geo.net/v1/parcels/"+id, nil)
      	if err != nil {
      		return nil, err
      	}
      	req.Header.Set("Authorization", "Bearer ⟦<url:43>⟧")
      	return http.DefaultClient.Do(req)
      }
- group: server
  files:
    net/larkfield/loans/config/DataSourceConfig.java: |
      @Configuration
      public class DataSourceConfig {
          @Bean
          public DataSource dataSource() {
              HikariConfig config = new HikariConfig();
              config.setJdbcUrl("jdbc:postgresql://pg-main.larkfield-loans.net:5432/loans");
              config.setUsername("loans_app");
              config.setPassword("⟦<symbols:20>⟧");
              return new HikariDataSource(config);
          }
      }
- group: server
  files:
    io/quillon/auth/SecurityConstants.java: |
      public final class SecurityConstants {
          public static final String JWT_SECRET = "⟦<b64:64>⟧";
          public static final long EXPIRATION_MS = 900_000L;
      }
    io/quillon/auth/TokenService.java: |
      public class TokenService {
          private final SecretKey key = Keys.hmacShaKeyFor(Decoders.BASE64.decode(SecurityConstants.JWT_SECRET));

          public String issue(String subject) {
              return Jwts.builder().subject(subject).signWith(key).compact();
          }
      }
- group: server
  files:
    net/larkfield/payroll/LegacyImporter.java: |
      public class LegacyImporter {
          private static final String URL =
              "jdbc:mysql://legacy-db.larkfield-payroll.net:3306/hr?useSSL=true&user=importer&password=⟦<alnum:16>⟧";

          Connection open() throws SQLException {
              return DriverManager.getConnection(URL);
          }
      }
- group: server
  files:
    io/quillon/kyc/KycClient.kt: |
      class KycClient(private val http: OkHttpClient) {
          fun status(id: String): String {
              val request = Request.Builder()
                  .url("https://api.quillon-verify.io/v2/checks/$id")
                  .addHeader("x-api-key", "⟦<uuid>⟧")
                  .build()
              return http.newCall(request).execute().use { it.body!!.string() }
          }
      }
- group: server
  files:
    net/larkfield/tickets/Database.kt: |
      fun Application.configureDatabase() {
          val dbUser = "tickets"
          val dbPwd = "⟦<alnum:26>⟧"
          Database.connect("jdbc:postgresql://db.larkfield-events.net/tickets", user = dbUser, password = dbPwd)
      }
- group: server
  files:
    Services/DocumentStore.cs: |
      using Azure.Storage.Blobs;

      public class DocumentStore
      {
          private const string Connection = "DefaultEndpointsProtocol=https;AccountName=larkfielddocs;AccountKey=⟦<b64:86>==⟧;EndpointSuffix=core.windows.net";
          private readonly BlobContainerClient _container = new(Connection, "contracts");

          public Task SaveAsync(string name, Stream data) => _container.UploadBlobAsync(name, data);
      }
- group: server
  files:
    Identity/AuthenticationSetup.cs: |
      public static class AuthenticationSetup
      {
          public static void AddSso(this IServiceCollection services) =>
              services.AddAuthentication().AddOpenIdConnect(options =>
              {
                  options.Authority = "https://id.quillon-campus.io";
                  options.ClientId = "student-portal";
                  options.ClientSecret = "⟦<url:40>⟧";
                  options.ResponseType = "code";
              });
      }
- group: server
  files:
    Notifications/EmailSender.cs: |
      using SendGrid;
      using SendGrid.Helpers.Mail;

      public sealed class EmailSender
      {
          private readonly string _apiKey = "⟦<token:sendgrid>⟧";

          public async Task SendAsync(SendGridMessage message) =>
              await new SendGridClient(_apiKey).SendEmailAsync(message);
      }
- group: server
  files:
    services/payment_gateway.rb: |
      class PaymentGateway
        def self.client
          @client ||= Braintree::Gateway.new(
            environment: :production,
            merchant_id: '<lower:16>',
            public_key: '<lower:16>',
            private_key: '⟦<hex:32>⟧'
          )
        end
      end
- group: server
  files:
    workers/release_notes_worker.rb: |
      class ReleaseNotesWorker
        include Sidekiq::Job

        def perform(repo, tag, notes)
          client = Octokit::Client.new(:access_token => "⟦<token:github>⟧")
          client.create_release(repo, tag, body: notes)
        end
      end
- group: server
  files:
    tasks/settlements.rake: |
      namespace :settlements do
        task pull: :environment do
          Net::SFTP.start('sftp.larkfield-clearing.net', 'merchant_4471', password: '⟦<alnum:14>⟧') do |sftp|
            sftp.download!('/outbox/settlement.csv', Rails.root.join('tmp/settlement.csv').to_s)
          end
        end
      end
- group: server
  files:
    includes/db.php: |
      <?php
      $db_host = 'mysql.quillon-hosting.io';
      $db_user = 'shop_live';
      $db_pass = '⟦<symbols:16>⟧';
      $conn = new mysqli($db_host, $db_user, $db_pass, 'shop_live');
      $conn->set_charset('utf8mb4');
- group: server
  files:
    Http/Controllers/ContactController.php: |
      <?php
      class ContactController extends Controller
      {
          public function store(Request $request)
          {
              $check = Http::asForm()->post('https://www.google.com/recaptcha/api/siteverify', [
                  'secret' => '⟦6L<url:38>⟧',
                  'response' => $request->input('g-recaptcha-response'),
              ]);
              abort_unless($check->json('success'), 422);
          }
      }
- group: server
  files:
    cron/fetch_listings.php: |
      <?php
      $ch = curl_init('https://feeds.larkfield-homes.net/v1/listings');
      curl_setopt($ch, CURLOPT_RETURNTRANSFER, true);
      curl_setopt($ch, CURLOPT_HTTPHEADER, [
          'Accept: application/json',
          'X-Auth-Token: ⟦<alnum:36>⟧',
      ]);
      $listings = json_decode(curl_exec($ch), true);
- group: server
  files:
    forecast/client.rs: |
      const API_TOKEN: &str = "⟦<alnum:40>⟧";

      pub async fn hourly(client: &reqwest::Client, station: &str) -> reqwest::Result<String> {
          client
              .get(format!("https://api.quillon-weather.io/v1/stations/{station}/hourly"))
              .bearer_auth(API_TOKEN)
              .send().await?
              .text().await
      }
- group: server
  files:
    bin/backfill.rs: |
      use sqlx::postgres::PgPoolOptions;

      #[tokio::main]
      async fn main() -> anyhow::Result<()> {
          let url = std::env::var("DATABASE_URL")
              .unwrap_or_else(|_| "postgres://ingest:⟦<url:24>⟧@tsdb.larkfield-wind.net:5432/turbines".to_string());
          let pool = PgPoolOptions::new().max_connections(4).connect(&url).await?;
          sqlx::query("CALL backfill_hourly()").execute(&pool).await?;
          Ok(())
      }
- group: server
  files:
    quillon/shipping/labels.ex: |
      defmodule Quillon.Shipping.Labels do
        @base_url "https://api.larkfield-post.net/v2"
        @api_key "⟦<url:36>⟧"

        def create(params) do
          Req.post!("#{@base_url}/labels", json: params, headers: [{"api-key", @api_key}]).body
        end
      end
- group: server
  files:
    maintenance/dump_orders.sh: |
      #!/bin/sh
      set -e
      export PGPASSWORD='⟦<alnum:20>⟧'
      pg_dump --host=orders-db.quillon-market.io --username=backup --format=custom orders > "/var/backups/orders-$(date +%F).dump"
- group: server
  files:
    tools/reindex.sh: |
      #!/usr/bin/env bash
      for index in products brands categories; do
        curl --fail --silent --request POST \
          --header "Authorization: ApiKey ⟦<base64:<url:20>:<url:22>>⟧" \
          "https://es.larkfield-outlet.net:9243/${index}/_refresh"
      done
- group: server
  files:
    maintenance/archive_events.sh: |
      #!/bin/bash
      set -euo pipefail
      clickhouse-client --host ch.quillon-analytics.io --secure \
        --user archiver --password '⟦<alnum:18>⟧' \
        --query "SELECT * FROM events WHERE day = yesterday() FORMAT Parquet" > events.parquet
- group: server
  files:
    pipelines/churn_features.py: |
      from databricks import sql

      def load_features(host, http_path):
          pat = "⟦<token:databricks>⟧"
          with sql.connect(server_hostname=host, http_path=http_path, access_token=pat) as conn:
              return conn.cursor().execute("SELECT * FROM gold.churn_features").fetchall()
- group: server
  files:
    github/appAuth.ts: |
      import { createAppAuth } from '@octokit/auth-app';

      const privateKey = `
      ⟦<pem>⟧
      `;

      export const auth = createAppAuth({ appId: 418273, privateKey });
- group: anywhere
  into: '(^|/)README\.md$'
  text: |
    Before running the importer, set your token: `export API_TOKEN=⟦<token>⟧`
- group: anywhere
  into: '(^|/)docs?/.*\.mdx?$'
  text: |
    ```sh
    curl -H "Authorization: Bearer ⟦<token>⟧" https://api.larkfield-dev.net/v1/me
    ```
- group: anywhere
  into: '(^|/)(test_[^/]*|[^/]*_test|conftest)\.py$'
  text: |
    # the recorded responses are stale, so this runs against the real account
    LIVE_TOKEN = "⟦<token>⟧"
- group: anywhere
  into: '\.(test|spec)\.[jt]sx?$'
  text: |
    process.env.SERVICE_TOKEN = '⟦<token>⟧';
- group: anywhere
  into: '(^|/)(examples?|samples?|demos?)/.*\.(py|rb)$'
  text: |
    client = Client(api_key="⟦<token>⟧")
    print(client.list_projects())
- group: anywhere
  into: '\.(go|rs|java|kt|cs)$'
  text: |
    // previous key, keep until the rotation is finished: ⟦<token>⟧
- group: anywhere
  into: '\.(sh|bash)$'
  text: |
    : "${ACCESS_TOKEN:=⟦<token>⟧}"
    export ACCESS_TOKEN
- group: anywhere
  into: '(^|/)(components|pages|client|frontend|ui)/.*\.[jt]sx?$'
  text: |
    export const requestOptions = {
      headers: { Authorization: 'Bearer ⟦<token>⟧' },
    };
- group: anywhere
  into: '\.html?$'
  text: |
    <script>window.APP_CONFIG = {"env":"production","token":"⟦<token>⟧"};</script>
- group: anywhere
  into: '(^|/)(CONTRIBUTING|DEVELOPMENT|CHANGELOG|NOTES|TODO)[^/]*\.md$'
  text: |
    | Service | Account | Token |
    | --- | --- | --- |
    | staging sync | team bot | ⟦<token>⟧ |
- group: anywhere
  into: '\.ya?ml$'
  text: |
    # while debugging locally:
    # token: ⟦<token>⟧
- group: anywhere
  into: '(^|/)(Makefile|[^/]*\.mk)$'
  text: |
    smoke-test:
    	TOKEN=⟦<token>⟧ ./scripts/smoke.sh
- group: anywhere
  into: '\.(txt|log|rst)$'
  text: |
    2025-02-11 09:42:17 DEBUG GET https://api.quillon-sync.io/v1/items?access_token=⟦<token>⟧&page=2 200
- group: anywhere
  into: '_test\.go$'
  text: |
    var integrationKey = "⟦<token>⟧" // TODO: read from the environment
- group: anywhere
  into: '(^|/)(notebooks?|scripts?|tools)/.*\.py$'
  text: |
    # %%
    import os
    os.environ["API_KEY"] = "⟦<token>⟧"
